package dev.rowlock.golden.soak;

import java.util.EnumSet;
import java.util.List;

/** What a soak does to a match, and what it then sees happen. A long enough soak must meet every one. */
enum Mishap {
    LATE_JOIN,
    SPECTATOR,
    RESTART,
    PAUSE,
    LATENCY_SWING,
    CLOCK_DRIFT,
    JOINER_CUT,
    JOINER_FROZEN,
    JOINER_KILLED,
    JOINER_QUITS,
    HOST_CUT,
    HOST_FROZEN,
    HOST_KILLED,
    HOST_QUITS,

    PACKET_LOST,
    RECONNECTED,
    MIGRATED,
    SUPERSEDED,
    CONTINUED_ALONE;

    static final List<Mishap> CAUSED = List.copyOf(EnumSet.range(LATE_JOIN, HOST_QUITS));
}
