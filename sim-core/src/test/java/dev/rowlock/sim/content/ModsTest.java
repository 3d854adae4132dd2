package dev.rowlock.sim.content;

import static dev.rowlock.sim.content.ContentTest.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModsTest {
    static final Game<Object> ZOO = new Zoo();

    private final Mods mods = new Mods(ZOO.content(), content -> Setup.tryAll(ZOO, content));

    @TempDir
    Path folder;

    @BeforeEach
    void writeAValidMod() throws IOException {
        write("animals.json", "{'names': ['cat', 'yak']}");
        write("day.json", "{'names': ['yak']}");
        write("night.json", "{'names': ['cat']}");
    }

    @Test
    void aValidModLoads() {
        assertEquals(List.of(), faults());
        assertEquals(Content.fromDirectory(folder), mods.load(folder));
    }

    @Test
    void eachFileWithABadReferenceIsNamedThoughOneIsReadOnlyUnderTheLastOptions() throws IOException {
        write("day.json", "{'names': ['yack']}");
        write("night.json", "{'names': ['kat']}");

        assertEquals(
                List.of(
                        "day.json at names: there is no animal \"yack\"; the nearest is \"yak\".",
                        "night.json at names: there is no animal \"kat\"; the nearest is \"cat\"."),
                faults());
    }

    @Test
    void aFileIsNotBlamedForANameThatABrokenFileIntroduces() throws IOException {
        write("animals.json", "{'nmes': ['cat', 'yak']}");

        assertEquals(List.of("animals.json: there is no key \"nmes\"; the nearest is \"names\"."), faults());
    }

    @Test
    void aMisnamedFileIsBothUnreadAndMissing() throws IOException {
        Files.move(folder.resolve("night.json"), folder.resolve("nite.json"));

        assertEquals(
                List.of(
                        "nite.json: the game reads no such file; the nearest that it reads is \"night.json\".",
                        "night.json: the game needs this file, but the content lacks it."),
                faults());
    }

    @Test
    void letterCaseInNamesAndWhatEditorsLeaveBehindChangeNothing() throws IOException {
        Content clean = mods.load(folder);
        Files.move(folder.resolve("night.json"), folder.resolve("NIGHT.Json"));
        for (String litter : List.of(
                ".DS_Store",
                "Thumbs.db",
                "day.json~",
                "day.json.bak",
                "#day.json#",
                ".day.json.swp",
                "read me.txt",
                ".vscode/settings.json",
                "__MACOSX/._day.json",
                "schemas/day.schema.json")) {
            write(litter, "not content");
        }

        assertEquals(clean, mods.load(folder));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            day - copy.json | the game reads no such file; the nearest that it reads is "day.json".
            more/day.json   | the game reads no file in a subfolder, so move it up, or out of the mod.
            day.json.txt    | the game reads only files that end in .json, so rename it, or move it out of the mod.
            day.jsonc       | the game reads only files that end in .json, so rename it, or move it out of the mod.
            """)
    void aFileThatIsMeantAsContentButWouldNotBeReadIsRefused(String name, String cause) throws IOException {
        write(name, "{'names': []}");

        assertEquals(Path.of(name) + ": " + cause, refusal(() -> mods.load(folder)));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void twoNamesThatDifferOnlyInCaseAndALinkToNothingAreRefused() throws IOException {
        Files.createSymbolicLink(folder.resolve("dusk.json"), folder.resolve("gone"));
        assertEquals("dusk.json: it is not a file, or is a link that leads nowhere.", refusal(() -> mods.load(folder)));

        write("Day.json", "{'names': []}");
        assertEquals(
                "day.json: another file's name differs only in letter case, so remove one of them.",
                refusal(() -> mods.load(folder)));
    }

    @Test
    void aBuiltInFileThatTheGameNeverReadsIsAFaultToo() throws IOException {
        write("dusk.json", "{}");
        Content builtIn = ZOO.content().with("dusk.json", "{}".getBytes(UTF_8));

        assertEquals(
                "dusk.json: the game ships this file, but never reads it.",
                refusal(() -> new Mods(builtIn, content -> Setup.tryAll(ZOO, content)).load(folder)));
    }

    @Test
    void aFolderOfManyLargeFilesIsRefusedBeforeAnyIsParsed() throws IOException {
        for (int i = 0; i < 5; i++) {
            write(i + ".json", "?".repeat(Content.MAX_BYTES));
        }

        assertEquals(folder + ": its .json files may take 4 MiB at most together.", refusal(() -> mods.load(folder)));
    }

    @Test
    void whatTheGameThrowsIsAFaultOfTheContent() throws IOException {
        write("animals.json", "{'names': []}");

        assertEquals(
                List.of("The content: the game cannot start with it (java.lang.IllegalStateException: empty)."),
                faults());
    }

    @Test
    void theSchemaKeyGoesAfterTheOpeningBraceAndNotIntoAComment() {
        assertEquals(
                "// \u00e9 {\n{\n  \"$schema\": \"s\",\n  \"a\": 1\n}",
                StarterFiles.namingSchema("// \u00e9 {\n{\n  \"a\": 1\n}", "s"));
        assertEquals("[1]", StarterFiles.namingSchema("[1]", "s"));
    }

    private List<String> faults() {
        return mods.check(folder).stream().map(Exception::getMessage).toList();
    }

    private void write(String name, String json) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    record Names(List<String> names) {}

    private static final class Zoo implements Game<Object> {
        @Override
        public String id() {
            return "zoo";
        }

        @Override
        public int rulesVersion() {
            return 1;
        }

        @Override
        public List<LobbyOption> options() {
            return List.of(
                    new LobbyOption("season", List.of("summer", "winter")),
                    new LobbyOption("hour", List.of("early", "late")));
        }

        @Override
        public Content content() {
            byte[] cat = "{\"names\": [\"cat\"]}".getBytes(UTF_8);
            return Content.EMPTY.with("animals.json", cat).with("day.json", cat).with("night.json", cat);
        }

        @Override
        public Object define(Rules rules) {
            List<String> animals =
                    rules.content().read("animals.json", Names.class).names();
            if (animals.isEmpty()) {
                throw new IllegalStateException("empty");
            }
            boolean isDark = rules.option("season").equals("winter")
                    && rules.option("hour").equals("late");
            String file = isDark ? "night.json" : "day.json";
            for (String name : rules.content().read(file, Names.class).names()) {
                if (!animals.contains(name)) {
                    throw ContentException.unknownName(file, "names", "animal", name, animals);
                }
            }
            return animals;
        }
    }
}
