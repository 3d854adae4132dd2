package dev.rowlock.net.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.PlainText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.agrona.IoUtil;

/** What the fuzz targets share. {@code .ci/fuzz} runs them, and {@link FuzzCasesTest} replays what they start from. */
public final class Fuzzing {
    private Fuzzing() {}

    public static void writeSeeds(String folder, List<byte[]> seeds) throws IOException {
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(folder, "seed-" + i), seeds.get(i));
        }
    }

    /** Whatever came from outside, this text cannot act on a terminal. */
    public static void assertPlain(String text) {
        assertEquals(PlainText.of(text), text);
    }

    /** A new folder that goes, with all in it, when the JVM ends. */
    public static Path scratchFolder() {
        try {
            Path folder = Files.createTempDirectory("rowlock-fuzz-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> IoUtil.delete(folder.toFile(), true)));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
