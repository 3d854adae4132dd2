package dev.rowlock.net.match;

import java.util.Locale;

/**
 * Why a match is over for this peer.
 *
 * @param reason for programs
 * @param message one plain sentence for the player
 */
public record Ending(Reason reason, String message) {
    /** The ways in which a match ends. */
    public enum Reason {
        /** The last tick was played. */
        FINISHED,
        /** This peer left by choice. */
        QUIT,
        /** The host left by choice, and nobody could take over. */
        HOST_QUIT,
        /** The host never answered. */
        UNREACHABLE,
        /** The host would not admit this peer. */
        REFUSED,
        /** The host removed this peer: kicked, silent, too slow or misbehaving. */
        DROPPED,
        /** Code run by {@link Match#poll} threw, and the exception went to its caller. */
        CRASHED,
        /** The link or the transport failed. */
        LOST,
        /** This peer went out of step with the host too often to be healed again. */
        DESYNC;

        /** The name that replays and JSON output use, such as {@code host-quit}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
