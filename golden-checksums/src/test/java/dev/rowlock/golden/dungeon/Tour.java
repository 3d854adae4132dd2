package dev.rowlock.golden.dungeon;

import dev.rowlock.golden.GoldenRun;
import dev.rowlock.net.match.RowObserver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/** The dungeon's golden runs, and the scripts that record them. */
@SuppressWarnings("ImmutableEnumChecker") // A script keeps no state.
enum Tour {
    SURVIVAL(SurvivalTour::play),
    ARENA(ArenaTour::play),
    STORY(StoryTour::play),
    FLOORS(FloorsTour::play);

    /** Tests run in this module, and the fuzzer in the folder above. */
    private static final Path FOLDER =
            Path.of(Files.isDirectory(Path.of("golden-checksums")) ? "golden-checksums/runs" : "runs");

    final Consumer<RowObserver> script;

    Tour(Consumer<RowObserver> script) {
        this.script = script;
    }

    GoldenRun run() {
        return new GoldenRun(Hurried.GAME, FOLDER, fileName());
    }

    Path replayFile() {
        return FOLDER.resolve(fileName() + ".replay");
    }

    private String fileName() {
        return "dungeon-" + name().toLowerCase(Locale.ROOT);
    }
}
