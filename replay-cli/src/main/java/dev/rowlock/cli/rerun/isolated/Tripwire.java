package dev.rowlock.cli.rerun.isolated;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What instrumented code calls in place of a store. Each method stores, and then tells any watch that is on. */
public final class Tripwire {
    // Each isolated loader has a copy of its own.
    private static @Nullable Watch watch;

    private Tripwire() {}

    /** In place of {@code array[index] = value}. */
    public static void store(int[] array, int index, int value) {
        array[index] = value;
        stored(array, index, index + 1);
    }

    /** In place of {@code array[index] = value}. */
    public static void store(long[] array, int index, long value) {
        array[index] = value;
        stored(array, index, index + 1);
    }

    /** In place of {@link System#arraycopy}. */
    public static void arraycopy(Object source, int sourceStart, Object target, int start, int length) {
        System.arraycopy(source, sourceStart, target, start, length);
        stored(target, start, start + length);
    }

    /** In place of {@link Arrays#fill(int[], int)}. */
    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    /** In place of {@link Arrays#fill(int[], int, int, int)}. */
    public static void fill(int[] array, int from, int to, int value) {
        Arrays.fill(array, from, to, value);
        stored(array, from, to);
    }

    /** In place of {@link Arrays#fill(long[], long)}. */
    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    /** In place of {@link Arrays#fill(long[], int, int, long)}. */
    public static void fill(long[] array, int from, int to, long value) {
        Arrays.fill(array, from, to, value);
        stored(array, from, to);
    }

    /** In place of {@link Arrays#sort(int[])}. */
    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    /** In place of {@link Arrays#sort(int[], int, int)}. */
    public static void sort(int[] array, int from, int to) {
        Arrays.sort(array, from, to);
        stored(array, from, to);
    }

    /** After a store into a field that may be one of a table's counters. */
    public static void counterStored() {
        tell(Watch::checkCounters);
    }

    /** Runs some code under a watch. */
    static void during(Watch newWatch, Runnable code) {
        watch = newWatch;
        try {
            code.run();
        } finally {
            watch = null;
        }
    }

    private static void stored(Object array, int from, int to) {
        if (watch != null && from < to) {
            tell(current -> current.stored(array, from, to));
        }
    }

    // The watch reads the state with instrumented code, which must not trip it again.
    private static void tell(Consumer<Watch> news) {
        Watch current = watch;
        if (current != null) {
            watch = null;
            news.accept(current);
            watch = current;
        }
    }
}
