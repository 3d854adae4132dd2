package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.agrona.collections.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * The world that a joiner draws: a second simulation, run ahead of the confirmed one to the tick that
 * the player's input is stamped for, with that input and the others' last. Nothing flows back from it.
 */
final class Predictor<W> {

    private static final double COST_GAIN = 1.0 / 16;

    final Simulation<W> shown;

    /** Those of the last poll that have not been presented before, as the shown world's own types. */
    final Events events = new Events(Journal.MAX_EVENTS_PER_POLL);

    private final Run<W> run;
    private final long budgetNanos;
    private final LongSupplier stopwatch;
    private final Runnable onRevision;
    private final EventSieve sieve;
    private final Events guessed = new Events(Journal.MAX_EVENTS_PER_POLL);
    private final Row row = new Row();
    private final int[] pressesUsed;
    private double nanosPerTick;
    private long builtFrom;
    private int shownTick;
    private boolean keepsUp;

    Predictor(Run<W> run, Simulation<W> shown, Duration budget, LongSupplier stopwatch, Runnable onRevision) {
        this.run = run;
        this.onRevision = onRevision;
        this.stopwatch = stopwatch;
        budgetNanos = budget.toNanos();
        this.shown = shown;
        sieve = new EventSieve(run.tickRate());
        pressesUsed = new int[run.pilots.size()];
    }

    /** Whether the shown tick is the one that input made now would be stamped for. */
    boolean keepsUp() {
        return keepsUp;
    }

    /** Call after each poll. With no sender, as on a host, the shown world is the confirmed one. */
    void update(Events confirmed, @Nullable InputSender sender) {
        int wanted = sender == null || run.simulation.isHolding()
                ? run.tick()
                : Math.max(run.tick(), Math.min(sender.nextStamp(), run.terms.lastTick()));
        // The depth shrinks by waiting for the confirmed tick, never by going back.
        int target = Math.min(
                wanted, Math.max(run.tick() + affordableDepth(), Math.min(shownTick, run.tick() + maxDepth())));
        long fingerprint = fingerprint(target);
        if (fingerprint != builtFrom || confirmed.size() > 0) {
            builtFrom = fingerprint;
            rebuild(target, sender);
            sieve.sift(confirmed, guessed, shown.events(), events, run.tick());
        }
        keepsUp = sender != null && shownTick == sender.nextStamp();
    }

    private void rebuild(int target, @Nullable InputSender sender) {
        long startNanos = stopwatch.getAsLong();
        int drawnTick = shownTick;
        shownTick = runAhead(target, drawnTick, sender);
        int depth = shownTick - run.tick();
        if (depth > 0) {
            nanosPerTick += ((double) (stopwatch.getAsLong() - startNanos) / depth - nanosPerTick) * COST_GAIN;
            // A hold, with its cards or its results, is shown only once it is certain.
            if (shown.isHolding()) {
                shownTick = runAhead(shownTick - 1, drawnTick, sender);
            }
        }
    }

    /** Returns the tick reached, which falls short of the target if a hold would begin. */
    private int runAhead(int target, int drawnTick, @Nullable InputSender sender) {
        shown.copyFrom(run.simulation);
        guessed.restartAt(0);
        Arrays.fill(pressesUsed, 0);
        int tick = run.tick();
        int revisedTick = Math.min(drawnTick, target);
        reviseIf(tick == revisedTick);
        while (sender != null && tick < target && !shown.isHolding()) {
            guess(++tick, sender);
            shown.predict(row);
            guessed.addAll(shown.events());
            reviseIf(tick == revisedTick);
        }
        return tick;
    }

    private void reviseIf(boolean standsWhereDrawn) {
        if (standsWhereDrawn) {
            onRevision.run();
        }
    }

    private void guess(int tick, InputSender sender) {
        row.resetAsTick();
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            row.setInput(seat, run.heldInput(seat));
        }
        for (int i = 0; i < pressesUsed.length; i++) {
            LocalPilot pilot = run.pilots.get(i);
            ActionQueue presses = pilot.log.presses;
            int next = pressesUsed[i];
            long press = 0;
            if (next < presses.size()
                    && tick >= (next < presses.transmitted() ? presses.stamp(next) : sender.nextStamp())) {
                press = presses.payload(next).getSparseLong();
                pressesUsed[i]++;
            }
            row.setInput(pilot.seat(), sender.heldAt(i, tick) | press);
        }
    }

    /** Changes whenever anything that a rebuild reads does. */
    private long fingerprint(int target) {
        long hash = 31 * (run.chain() ^ run.simulation.checksum()) + target;
        for (int i = 0; i < pressesUsed.length; i++) {
            LocalPilot pilot = run.pilots.get(i);
            hash = Hashing.hash(hash ^ pilot.intent().heldBits()) + 31 * hash + pilot.log.presses.size();
        }
        return hash;
    }

    private int affordableDepth() {
        return (int) Math.max(1, Math.min(maxDepth(), budgetNanos / Math.max(1, nanosPerTick)));
    }

    private int maxDepth() {
        return Simulation.MAX_PREDICTED_MS * run.tickRate() / 1000;
    }
}
