package dev.rowlock.cli.session;

import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.concurrent.TimeUnit;

/** The latest thing that happened to a match, kept for long enough to read. Give it to the match as an observer. */
public final class News implements RowObserver {
    private static final long SHOWN_NANOS = TimeUnit.SECONDS.toNanos(4);

    private String sentence = "";
    private boolean isShown;
    private long shownSinceNanos;

    /** No news yet. */
    public News() {}

    /** Replaces the news. */
    public void tell(String newSentence) {
        sentence = newSentence;
        isShown = false;
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        // What the lobby has already shown is stale.
        if (isShown) {
            tell("");
        }
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    @Override
    public void onHeal(Simulation<?> simulation) {
        tell("Your game went out of step, and is back in line with the host's.");
    }

    @Override
    public void onDesync(Simulation<?> simulation, Desync desync) {
        tell(desync.joinerName() + "'s game went out of step, and was given the host's to go on from.");
    }

    /** What to show now, if anything. */
    String at(long nowNanos) {
        if (!isShown) {
            isShown = true;
            shownSinceNanos = nowNanos;
        }
        return nowNanos - shownSinceNanos < SHOWN_NANOS ? sentence : "";
    }
}
