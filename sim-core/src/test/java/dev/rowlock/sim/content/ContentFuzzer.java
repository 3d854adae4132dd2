package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Takes its input for a file, for packed content and for a patch. Each is refused in one line or loads for good. */
public final class ContentFuzzer {
    private static final String SAMPLE = """
            // Every kind of value.
            {"whole": 6e1, "speed": 2.5, "name": "Zo\\u00eb", "flies": true, "hulls": {"twinKeel": [1, 2,]},
             "shapes": [{"kind": "dot"}, {"kind": "openRing", "gap": 0.5, "radius": 2}], "tags": ["a"]}
            """;
    private static final Content BASE = ContentTest.file(SAMPLE);

    private ContentFuzzer() {}

    record Everything(
            int whole,
            @FixedPoint @Range(min = "0", max = "9.4") int speed,
            String name,
            boolean flies,
            Map<BindingTest.Hull, List<Integer>> hulls,
            List<BindingTest.Shape> shapes,
            Set<String> tags,
            Optional<Everything> inner) {}

    public static void fuzzerTestOneInput(byte[] input) {
        attempt(() -> Content.EMPTY.with("a.json", input));
        attempt(() -> Content.fromBytes(input));
        attempt(() -> BASE.changedBy(input));
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Files.writeString(folder.resolve("file"), SAMPLE);
        Files.writeString(folder.resolve("wide"), SAMPLE, UTF_16);
        Files.write(folder.resolve("packed"), BASE.toBytes());
        Files.write(folder.resolve("patch"), BASE.changesTo(ContentTest.file(SAMPLE.replace("2", "3"))));
    }

    private static void attempt(Supplier<Content> load) {
        try {
            Content content = load.get();
            assertEquals(content, assertDoesNotThrow(() -> Content.fromBytes(content.toBytes())));
            content.read("a.json", Everything.class);
            byte[] changes = BASE.changesTo(content);
            assertEquals(content, assertDoesNotThrow(() -> BASE.changedBy(changes)));
        } catch (ContentException refusal) {
            requireOneLine(refusal);
        }
    }

    static void requireOneLine(ContentException refusal) {
        assertEquals(PlainText.of(refusal.getMessage()), refusal.getMessage());
    }
}
