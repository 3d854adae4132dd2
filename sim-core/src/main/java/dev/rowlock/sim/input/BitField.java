package dev.rowlock.sim.input;

/** A control's place in a pilot's 64 input bits, and a view of every pilot's current input. */
final class BitField {
    private final long[] inputs;
    private final int shift;
    private final long mask;

    BitField(long[] inputs, int shift, int width) {
        this.inputs = inputs;
        this.shift = shift;
        mask = ((1L << width) - 1) << shift;
    }

    long mask() {
        return mask;
    }

    int read(int pilot) {
        return (int) ((inputs[pilot] & mask) >>> shift);
    }

    long write(long input, int value) {
        return (input & ~mask) | ((long) value << shift & mask);
    }
}
