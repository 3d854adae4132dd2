package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the fuzz targets working between runs of the fuzzer, by giving each the seeds that it writes. */
@Tag("slow")
class FuzzSeedsTest {
    @ParameterizedTest
    @ValueSource(classes = {DungeonContentFuzzer.class, RowFuzzer.class, SnapshotFuzzer.class, ProfileFuzzer.class})
    void aTargetPassesOnItsSeeds(Class<?> target, @TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        target.getMethod("main", String[].class).invoke(null, (Object) new String[] {folder.toString()});
        File[] seeds = folder.toFile().listFiles();

        assertTrue(seeds.length > 0);
        for (File seed : seeds) {
            target.getMethod("fuzzerTestOneInput", byte[].class)
                    .invoke(null, (Object) Files.readAllBytes(seed.toPath()));
        }
    }
}
