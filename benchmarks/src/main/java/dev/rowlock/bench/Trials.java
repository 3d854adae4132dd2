package dev.rowlock.bench;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Rewindable;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What each command measures at one size, as named figures in the order that they are printed. */
final class Trials {
    private static final int PREDICTED_TICKS = 15;
    private static final int PACED_TICKS = 3_000;

    /** Shorter than a match's, but long enough for a helper to fall asleep. */
    private static final Duration PAUSE = Duration.ofMillis(2);

    private final Size size;
    private final Helper helper;

    Trials(Size size, Helper helper) {
        this.size = size;
        this.helper = helper;
    }

    Map<String, Double> horde() {
        RowlockHorde rowlock = settled(new RowlockHorde(size, helper));
        Rewindable alone = rowlock.copyOnOneThread();
        Rewindable artemis = settled(new ArtemisHorde(size));
        Map<String, Double> figures = named(
                List.of(
                        "rowlockMicros",
                        "artemisMicros",
                        "oneThreadMicros",
                        "rowlockFrameMicros",
                        "artemisFrameMicros",
                        "oneThreadFrameMicros"),
                Stopwatch.alternate(
                        List.of(
                                rowlock::tick,
                                artemis::tick,
                                alone::tick,
                                rowlock::frame,
                                artemis::frame,
                                alone::frame),
                        blockTicks()));
        figures.put("allocatedBytesPerTick", Stopwatch.allocatedBytes(rowlock::frame, blockTicks()));
        return figures;
    }

    Map<String, Double> peers() {
        var names = new ArrayList<String>();
        var ticks = new ArrayList<Runnable>();
        for (Contender contender : Contender.values()) {
            names.add(contender.name().toLowerCase(Locale.ROOT).replace('_', ' '));
            ticks.add(contender.settled(size, helper)::tick);
        }
        return named(names, Stopwatch.alternate(ticks, blockTicks()));
    }

    Map<String, Double> latency() {
        RowlockHorde rowlock = settled(new RowlockHorde(size, helper));
        var hordes = new LinkedHashMap<String, Rewindable>();
        hordes.put("rowlock", rowlock);
        hordes.put("one thread", rowlock.copyOnOneThread());
        hordes.put("artemis", settled(new ArtemisHorde(size)));
        var figures = new LinkedHashMap<String, Double>();
        hordes.forEach((name, horde) -> {
            addTicks(figures, name, horde);
            horde.save();
        });
        figures.putAll(named(
                hordes.keySet().stream().map(name -> name + ", re-simulation").toList(),
                Stopwatch.alternate(
                        hordes.values().stream()
                                .<Runnable>map(horde -> () -> resimulate(horde))
                                .toList(),
                        blockTicks() / PREDICTED_TICKS)));
        return figures;
    }

    Map<String, Double> systems() {
        RowlockHorde horde = settled(new RowlockHorde(size, Helper.NONE));
        List<String> names = horde.simulation().stepNames();
        var micros = new double[names.size()];
        int ticks = 8 * blockTicks();
        horde.simulation().observe(new StepObserver() {
            private double stepStart;

            @Override
            public void beforeRow(Row row) {
                stepStart = Stopwatch.nowMicros();
            }

            @Override
            public void afterStep(int step) {
                double now = Stopwatch.nowMicros();
                micros[step] += (now - stepStart) / ticks;
                stepStart = now;
            }
        });
        // The observer makes the JIT compile the tick again, so the first run is not counted.
        Stopwatch.each(horde::tick, 2 * ticks);
        Arrays.fill(micros, 0);
        Stopwatch.each(horde::tick, ticks);
        return named(names, micros);
    }

    /** A few hundredths of a second, in whole rebuilds of the flow field. */
    private int blockTicks() {
        return switch (size) {
            case S -> 1_024;
            case M -> 128;
            case L -> 24;
        };
    }

    private void addTicks(Map<String, Double> figures, String name, Horde horde) {
        // What runs once a tick is compiled late, and those pauses would fill the tail of whoever goes first.
        Stopwatch.each(horde::tick, 128 * blockTicks());
        addSpread(figures, name, Stopwatch.each(horde::tick, 128 * blockTicks()));
        addSpread(figures, name + ", paced", Stopwatch.paced(horde::tick, PACED_TICKS, PAUSE));
    }

    private static void addSpread(Map<String, Double> figures, String name, double[] micros) {
        figures.put(name + ", median", Stopwatch.quantile(micros, 0.5));
        figures.put(name + ", 99.9th", Stopwatch.quantile(micros, 0.999));
    }

    private static void resimulate(Rewindable horde) {
        horde.restore();
        for (int tick = 0; tick < PREDICTED_TICKS; tick++) {
            horde.tick();
        }
    }

    private static <T extends Horde> T settled(T horde) {
        horde.settle();
        return horde;
    }

    private static Map<String, Double> named(List<String> names, double[] values) {
        var figures = new LinkedHashMap<String, Double>();
        for (int i = 0; i < values.length; i++) {
            figures.put(names.get(i), values[i]);
        }
        return figures;
    }
}
