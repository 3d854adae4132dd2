package dev.rowlock.net.replay;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What re-simulating one replay showed.
 *
 * @param status for programs
 * @param message one plain sentence for the user, which names the file
 * @param ticks the replay's last tick; 0 if it is unreadable
 * @param checksum of the state at that tick: as re-simulated if all agreed, or else as recorded, if it was
 * @param divergence where it diverged, or for a healed replay where its peer first did
 */
public record Verdict(
        Status status, String message, int ticks, OptionalLong checksum, Optional<Divergence> divergence) {

    /** The outcomes of verifying. */
    public enum Status {
        /** The file is whole, and every recorded value was reproduced. */
        OK,
        /** The file is sound, but this build computes something else, or the game threw. */
        DIVERGED,
        /** The recording peer went out of step with the host and took the host's state. All the rest agreed. */
        HEALED,
        /** The file was cut short. All that is there agreed. */
        INCOMPLETE,
        /** No game here has the rules that it was recorded under. */
        OTHER_RULES,
        /** The file is missing, damaged, too new, or no replay. */
        UNREADABLE;

        /** The name that JSON output uses, such as {@code other-rules}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * The first recorded value that was not reproduced, or that the host did not share. The cause lies between the two ticks.
     *
     * @param tick where it was seen
     * @param lastAgreedTick the last tick at which a recorded value was reproduced; 0 if none was
     * @param thrown what the game's code threw at that tick, if it did
     */
    public record Divergence(int tick, int lastAgreedTick, Optional<Throwable> thrown) {}
}
