package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Holds back what a game's rules threw until the replay that repeats it has been saved. */
final class Crash implements RowObserver {
    private OptionalInt tick = OptionalInt.empty();
    private @Nullable Failure failure;

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    @Override
    public void onCrash(Row row) {
        tick = OptionalInt.of(row.tick());
    }

    /** Only a row that threw is in the replay. */
    void keepOrThrow(Throwable thrown) {
        failure = Failure.explaining(thrown);
        if (tick.isEmpty()) {
            throw failure;
        }
    }

    void report(Path replay) {
        if (failure != null) {
            throw failure.adding(Recording.howToRepeat(tick.orElseThrow(), replay));
        }
    }
}
