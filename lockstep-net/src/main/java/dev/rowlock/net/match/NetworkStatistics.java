package dev.rowlock.net.match;

/**
 * How the network has served this peer. On a host, times and loss are those of its worst link.
 *
 * @param roundTripMs smoothed
 * @param lossPercent of the last few hundred packets sent to this peer
 * @param leadMs how far ahead of the host's clock, as seen here, input is stamped; 0 on a host
 * @param stalledFrames polls in which a tick was due but its row had not arrived; 0 on a host
 * @param inputs samples of axes and buttons sent; on a host, received
 * @param lateInputs samples that reached the host after their tick
 */
public record NetworkStatistics(
        int roundTripMs, double lossPercent, int leadMs, int stalledFrames, int inputs, int lateInputs) {
    static final NetworkStatistics NONE = new NetworkStatistics(0, 0, 0, 0, 0, 0);

    /** These figures, with the counts from earlier links added. */
    NetworkStatistics after(NetworkStatistics earlier) {
        return new NetworkStatistics(
                roundTripMs == 0 ? earlier.roundTripMs : roundTripMs,
                lossPercent,
                leadMs,
                stalledFrames + earlier.stalledFrames,
                inputs + earlier.inputs,
                lateInputs + earlier.lateInputs);
    }
}
