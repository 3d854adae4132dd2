package dev.rowlock.net.link;

/** Estimates recent loss from the gaps in packet numbers. A packet that was only overtaken is taken back. */
final class LossMeter {
    private static final double MEMORY_PACKETS = 500;

    private double expected;
    private double missing;

    double percent() {
        return expected == 0 ? 0 : 100 * missing / expected;
    }

    /** Takes a packet's number minus the highest before it. */
    void onPacket(int advance) {
        if (advance > 0) {
            double kept = Math.max(0, 1 - advance / MEMORY_PACKETS);
            expected = expected * kept + advance;
            missing = missing * kept + advance - 1;
        } else if (advance < 0) {
            missing = Math.max(0, missing - 1);
        }
    }
}
