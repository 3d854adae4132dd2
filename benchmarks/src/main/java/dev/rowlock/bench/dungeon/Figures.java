package dev.rowlock.bench.dungeon;

import dev.rowlock.bench.measure.Stopwatch;
import java.util.Locale;

/** Prints each figure on a line of its own, as soon as it is known. */
final class Figures {
    private Figures() {}

    static void print(String name, double value, String unit) {
        System.out.printf(Locale.ROOT, "%-44s%10.1f %s%n", name, value, unit);
    }

    /** The median, and the 99.9th percentile or, of too few samples for that, the worst. */
    static void printSpread(String name, double[] samples, String unit) {
        print(name + ", median", Stopwatch.quantile(samples, 0.5), unit);
        String tail = samples.length < 1_000 ? ", worst of " + samples.length : ", 99.9th percentile";
        print(name + tail, Stopwatch.quantile(samples, 0.999), unit);
    }
}
