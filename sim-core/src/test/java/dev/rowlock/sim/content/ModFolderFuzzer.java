package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a mod from lines of {@code name=text}. It loads if, and only if, the check finds no fault. */
public final class ModFolderFuzzer {
    private static final Mods MODS = new Mods(ModsTest.ZOO.content(), content -> Setup.tryAll(ModsTest.ZOO, content));

    /** Such a name cannot lead out of the folder. */
    private static final Pattern FILE = Pattern.compile("((?:sub/)?(?!sub=|\\.+=)[ -~&&[^/\\\\:=]]{1,80})=(.*)");

    private ModFolderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path folder = Files.createTempDirectory("rowlock-mod");
        try {
            Files.createDirectory(folder.resolve("sub"));
            for (String line : new String(input, ISO_8859_1).lines().toList()) {
                Matcher file = FILE.matcher(line);
                if (file.matches()) {
                    Files.writeString(folder.resolve(file.group(1)), file.group(2), ISO_8859_1);
                }
            }
            inspect(folder);
        } finally {
            try (Stream<Path> entries = Files.walk(folder)) {
                for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }

    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0], "valid"), """
                animals.json={"names": ["cat", "yak"]}
                Day.json={"names": ["yak"]}
                night.json={"names": ["cat"]}
                sub/day.json~={}
                """);
    }

    private static void inspect(Path folder) {
        List<ContentException> faults;
        try {
            faults = MODS.check(folder);
        } catch (ContentException ofTheFolder) {
            faults = List.of(ofTheFolder);
        }
        faults.forEach(ContentFuzzer::requireOneLine);
        if (faults.isEmpty()) {
            assertEquals(Content.fromDirectory(folder), MODS.load(folder));
            assertEquals(ModsTest.ZOO.content().fileNames(), MODS.load(folder).fileNames());
        } else {
            assertEquals(faults.get(0).getMessage(), ContentTest.refusal(() -> MODS.load(folder)));
        }
    }
}
