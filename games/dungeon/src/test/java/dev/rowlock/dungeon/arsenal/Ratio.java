package dev.rowlock.dungeon.arsenal;

import java.util.Arrays;
import java.util.Locale;

/** One mean as a multiple of another, with its standard error. */
record Ratio(double value, double error) {
    /** The runs at one index share a seed, so whatever luck they share cancels. */
    static Ratio of(double[] runs, double[] baseRuns) {
        int count = runs.length;
        double baseSum = Arrays.stream(baseRuns).sum();
        double value = Arrays.stream(runs).sum() / baseSum;
        double squares = 0;
        for (int run = 0; run < count; run++) {
            squares += Math.pow(runs[run] - value * baseRuns[run], 2);
        }
        return new Ratio(value, Math.sqrt(squares * count / (count - 1)) / Math.abs(baseSum));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f ± %.2f", value, error);
    }
}
