package dev.rowlock.cli.play;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.files.Folders;
import dev.rowlock.cli.replays.TraceOption;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The replay and the desync bundles of a live match. Trouble with them is said once and never stops play. */
final class Recording implements RowObserver, AutoCloseable {
    private static final int NOT_STARTED = -1;

    private final @Nullable Recorder recorder;
    private final boolean requested;
    private final Consumer<String> notices;
    private final Desyncs desyncs;
    private boolean failed;
    private int firstTick = NOT_STARTED;

    private Recording(@Nullable Recorder recorder, boolean requested, DataFolder dataFolder, Consumer<String> notices) {
        this.recorder = recorder;
        this.requested = requested;
        this.notices = notices;
        desyncs = new Desyncs(dataFolder, notices);
    }

    /** A recording that the user asked for, without which the command fails in the end. */
    static Recording requested(Recorder recorder, DataFolder dataFolder, Consumer<String> notices) {
        return new Recording(recorder, true, dataFolder, notices);
    }

    /** A recording that nobody asked for, which the match can do without. */
    static Recording automatic(DataFolder dataFolder, String gameId, TraceOption trace, Consumer<String> notices) {
        try {
            Path file =
                    Folders.make(dataFolder.replays(), "--data-dir").resolve(ReplayNames.unique(gameId) + ".replay");
            return new Recording(
                    trace.applyTo(Recorder.create(file, Recorder.Mode.AUTOMATIC)), false, dataFolder, notices);
        } catch (Failure | ReplayException e) {
            notices.accept("This match will not be recorded: " + e.getMessage());
            return new Recording(null, false, dataFolder, notices);
        }
    }

    MatchConfig observe(MatchConfig config) {
        return desyncs.observe(recorder == null ? config : config.observer(recorder))
                .observer(this);
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        firstTick = simulation.tick();
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    @Override
    public void onCrash(Row row) {
        if (recorder != null) {
            notices.accept(howToRepeat(row.tick(), recorder.file()));
        }
    }

    /** Says where a game threw, and which replay ends on that row. */
    static String howToRepeat(int tick, Path replay) {
        return "The game threw in tick " + tick + "; verifying " + replay + " repeats that.";
    }

    /** The tick from which this peer took part, which is 0 unless it joined late or resumed. Empty if it never did. */
    OptionalInt firstTick() {
        return firstTick == NOT_STARTED ? OptionalInt.empty() : OptionalInt.of(firstTick);
    }

    Desyncs desyncs() {
        return desyncs;
    }

    /** Allocates nothing while all is well. */
    void reportTrouble() {
        desyncs.reportNews();
        if (recorder != null && !failed && recorder.failure().isPresent()) {
            failed = true;
            notices.accept(recorder.failure().orElseThrow());
        }
    }

    /** The parts of the replay, in order. A peer that is given the host's state to rejoin from begins a new one. */
    List<Path> files() {
        return recorder == null || !recorder.hasStarted()
                ? List.of()
                : recorder.files().stream().filter(Files::exists).toList();
    }

    /** The last part of the replay, if any of it was written. */
    Optional<Path> file() {
        return files().stream().reduce((earlier, later) -> later);
    }

    void requireWholeIfRequested() {
        if (requested && failed) {
            throw new Failure(
                    ExitCode.FILE, "The match was played but not recorded to its end; get another peer's replay.");
        }
    }

    @Override
    public void close() {
        desyncs.close();
        if (recorder != null) {
            recorder.close();
            reportTrouble();
        }
    }
}
