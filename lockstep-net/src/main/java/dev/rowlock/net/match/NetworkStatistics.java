package dev.rowlock.net.match;

/**
 * How the network has served this peer.
 *
 * @param roundTripMs smoothed; on a host, that of its slowest joiner
 * @param stalledFrames polls in which a tick was due but its row had not arrived; always 0 on a host
 * @param inputs samples of axes and buttons sent; on a host, received
 * @param lateInputs samples that reached the host after their tick
 */
public record NetworkStatistics(int roundTripMs, int stalledFrames, int inputs, int lateInputs) {}
