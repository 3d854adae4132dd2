package dev.rowlock.sim.profile;

/** A saved character cannot be played with this content. The message is a clause that says why. */
public final class ProfileException extends Exception {
    private static final long serialVersionUID = 1L;

    ProfileException(String complaint) {
        super(complaint);
    }
}
