package dev.rowlock.net.match;

/**
 * Decides when a joiner applies each tick row. It plays a small reserve behind the host's clock, and
 * closes any gap by running a little faster or slower, never by jumping.
 */
final class Playout {
    private static final double MIN_RESERVE_TICKS = 2;
    private static final double JITTERS_IN_RESERVE = 3;
    private static final double SECONDS_TO_CLOSE_GAP = 0.5;
    private static final double MIN_SPEED = 0.75;
    private static final double MAX_SPEED = 4;
    private static final int RUSH_TICKS_PER_FRAME = 24;

    // A long frame that took on extra rows in proportion would make the next frame longer still.
    private static final double LONGEST_HURRIED_FRAME_SECONDS = 0.05;

    private final HostClock host;
    private final int tickRate;
    private final Cushion cushion = new Cushion();

    /** In ticks. Tick n is due once this reaches n. */
    private double position = 1;

    /** At the start and after a hold, play waits until the reserve has filled. */
    private boolean filling = true;

    /** On a new link, a long way behind is made up in a rush, as there is no motion yet to keep smooth. */
    private boolean arriving = true;

    private boolean stalled;
    private int stalledFrames;

    Playout(HostClock host, int tickRate) {
        this.host = host;
        this.tickRate = tickRate;
    }

    int stalledFrames() {
        return stalledFrames;
    }

    double interpolation(int appliedTick) {
        return Math.max(0, Math.min(1, position - appliedTick));
    }

    void advance(double seconds) {
        cushion.advance(seconds);
        double gapTicks = host.ticks() - reserveTicks() - position;
        if (filling) {
            filling = host.isRunning() ? gapTicks < 0 : host.ticks() < position;
        } else if (arriving && gapTicks > MIN_RESERVE_TICKS) {
            position += Math.min(gapTicks, RUSH_TICKS_PER_FRAME);
        } else {
            arriving = false;
            double speed = 1 + gapTicks / (SECONDS_TO_CLOSE_GAP * tickRate);
            // A stopped clock comes no closer, so the rows before the stop play at full speed.
            double minSpeed = host.isRunning() ? MIN_SPEED : 1;
            double extraSpeed = Math.max(minSpeed, Math.min(MAX_SPEED, speed)) - 1;
            position += (seconds + extraSpeed * Math.min(seconds, LONGEST_HURRIED_FRAME_SECONDS)) * tickRate;
        }
    }

    boolean isDue(int tick) {
        return !filling && position >= tick;
    }

    /** Time has stopped after this tick. */
    void hold(int appliedTick) {
        position = appliedTick + 1;
        filling = true;
    }

    /** Call once the rows that were both due and here have been applied. */
    void settle(int appliedTick) {
        boolean starved = isDue(appliedTick + 1);
        if (starved) {
            position = appliedTick + 1;
        }
        boolean stalling = starved && !arriving;
        if (stalling) {
            stalledFrames++;
            if (!stalled) {
                cushion.grow();
            }
        }
        stalled = stalling;
    }

    private double reserveTicks() {
        return Math.max(MIN_RESERVE_TICKS, 1 + JITTERS_IN_RESERVE * host.jitterTicks()) + cushion.seconds() * tickRate;
    }
}
