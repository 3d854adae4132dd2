package dev.rowlock.net.replay;

import java.util.OptionalInt;

/**
 * A stretch of a replay in which the recording peer was out of step with the host.
 *
 * @param lastAgreedTick where the two were last known to agree
 * @param tick of the first checksum on which they disagreed
 * @param healedTick where the peer took the host's state; empty if the replay ends before that
 */
public record RecordedDesync(int lastAgreedTick, int tick, OptionalInt healedTick) {}
