package dev.rowlock.net.link;

/** Measures a link's round trip from the 16-bit timestamps that packets carry and echo. */
public final class RoundTrip {
    private static final int NO_STAMP = 0;
    private static final double MEAN_GAIN = 1.0 / 8;
    private static final double DEVIATION_GAIN = 1.0 / 16;
    private static final double LARGEST_SURPRISE_MS = 100;

    private final AwakeClock clock;
    private boolean measured;
    private double meanMs = 250;
    private double deviationMs = 15;
    private int stampToEcho = NO_STAMP;
    private long heardAtMs;

    RoundTrip(AwakeClock clock) {
        this.clock = clock;
    }

    /** The smoothed round trip; a cautious guess until the first echo. */
    public double meanMs() {
        return meanMs;
    }

    /** How far a round trip typically strays from the mean. */
    public double deviationMs() {
        return deviationMs;
    }

    int stamp() {
        return toStamp(clock.nowMs());
    }

    /** The other side's newest stamp plus the time it has been held here. Each is echoed once. */
    int takeEcho() {
        int echo = stampToEcho == NO_STAMP || clock.justWoke()
                ? NO_STAMP
                : toStamp(stampToEcho + clock.nowMs() - heardAtMs);
        stampToEcho = NO_STAMP;
        return echo;
    }

    void onPacket(int stamp, int echo) {
        if (clock.justWoke()) {
            return;
        }
        stampToEcho = stamp;
        heardAtMs = clock.nowMs();
        if (echo != NO_STAMP) {
            addSample(Math.max(0, (short) (clock.nowMs() - echo)));
        }
    }

    private void addSample(int sampleMs) {
        if (!measured) {
            measured = true;
            meanMs = sampleMs;
            return;
        }
        // One packet that sat in a queue should not move the mean for seconds; a lasting rise still does.
        double errorMs = Math.min(sampleMs - meanMs, LARGEST_SURPRISE_MS);
        meanMs += errorMs * MEAN_GAIN;
        deviationMs += (Math.abs(errorMs) - deviationMs) * DEVIATION_GAIN;
    }

    private static int toStamp(long ms) {
        return Math.max(1, (int) ms & 0xFFFF);
    }
}
