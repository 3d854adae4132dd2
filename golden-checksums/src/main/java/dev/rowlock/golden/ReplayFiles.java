package dev.rowlock.golden;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Whole matches to and from replay files. */
final class ReplayFiles {
    private ReplayFiles() {}

    /** Replaces a file with the match that the caller shows to the observer. */
    static void record(Path file, Consumer<RowObserver> match) throws IOException, ReplayException {
        Recorder recorder = Recorder.replace(file, Recorder.Mode.OFFLINE);
        try (recorder) {
            match.accept(recorder);
        }
        if (recorder.failure().isPresent()) {
            throw new IOException(recorder.failure().get());
        }
    }

    /** Plays a file's rows under this build, whatever checksums they carry. */
    static void play(Path file, Game<?> game, RowObserver observer) throws ReplayException {
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            Simulation<?> simulation = new Simulation<>(game, replay.setup());
            observer.onStart(simulation);
            while (rows.next()) {
                simulation.apply(rows.row());
                observer.onRow(simulation, rows.row());
            }
        }
    }
}
