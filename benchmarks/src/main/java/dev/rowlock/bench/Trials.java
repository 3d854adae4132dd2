package dev.rowlock.bench;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.artemis.Respawn;
import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.bench.plain.Algorithms;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Rewindable;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What each command measures at one size, as named figures in the order that they are printed. */
final class Trials {
    private static final int PREDICTED_TICKS = 15;

    private Trials() {}

    static Map<String, Double> horde(Size size) {
        Rewindable rowlock = settled(new RowlockHorde(size));
        Rewindable artemis = settled(new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.PLAIN));
        Map<String, Double> figures = named(
                List.of("rowlockMicros", "artemisMicros", "rowlockFrameMicros", "artemisFrameMicros"),
                Stopwatch.alternate(
                        List.of(rowlock::tick, artemis::tick, rowlock::frame, artemis::frame), blockTicks(size)));
        figures.put("allocatedBytesPerTick", Stopwatch.allocatedBytes(rowlock::frame, blockTicks(size)));
        return figures;
    }

    static Map<String, Double> peers(Size size) {
        var names = new ArrayList<String>();
        var ticks = new ArrayList<Runnable>();
        for (Contender contender : Contender.values()) {
            names.add(contender.name().toLowerCase(Locale.ROOT).replace('_', ' '));
            ticks.add(contender.settled(size)::tick);
        }
        return named(names, Stopwatch.alternate(ticks, blockTicks(size)));
    }

    static Map<String, Double> latency(Size size) {
        Rewindable rowlock = settled(new RowlockHorde(size));
        Rewindable artemis = settled(new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.PLAIN));
        var figures = new LinkedHashMap<String, Double>();
        addTicks(figures, "rowlock", rowlock, size);
        addTicks(figures, "artemis", artemis, size);
        rowlock.save();
        artemis.save();
        figures.putAll(named(
                List.of("rowlock re-simulation", "artemis re-simulation"),
                Stopwatch.alternate(
                        List.of(() -> resimulate(rowlock), () -> resimulate(artemis)),
                        blockTicks(size) / PREDICTED_TICKS)));
        return figures;
    }

    static Map<String, Double> systems(Size size) {
        RowlockHorde horde = settled(new RowlockHorde(size));
        Stopwatch.each(horde::tick, 8 * blockTicks(size));
        List<String> names = horde.simulation().stepNames();
        var micros = new double[names.size()];
        int ticks = 8 * blockTicks(size);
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
        Stopwatch.each(horde::tick, ticks);
        return named(names, micros);
    }

    /** A few hundredths of a second, in whole rebuilds of the flow field. */
    private static int blockTicks(Size size) {
        return switch (size) {
            case S -> 1_024;
            case M -> 128;
            case L -> 24;
        };
    }

    private static void addTicks(Map<String, Double> figures, String name, Horde horde, Size size) {
        Stopwatch.each(horde::tick, 8 * blockTicks(size));
        double[] micros = Stopwatch.each(horde::tick, 128 * blockTicks(size));
        figures.put(name + " median tick", Stopwatch.quantile(micros, 0.5));
        figures.put(name + " 99.9th percentile", Stopwatch.quantile(micros, 0.999));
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
