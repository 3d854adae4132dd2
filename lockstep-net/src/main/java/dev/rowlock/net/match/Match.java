package dev.rowlock.net.match;

/** One peer's part in a match. */
public final class Match {
    private Match() {}
}
