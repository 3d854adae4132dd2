package dev.rowlock.net.transport.secure;

import java.util.Arrays;
import java.util.Optional;

/** Why a call is turned down. Only the code travels, so a stranger cannot put words on a player's screen. */
enum Refusal {
    OTHER_VERSION(1, "The host runs another version of Rowlock; both of you should use the same one."),
    WRONG_INVITE(2, "The invite is wrong; check its letters with the host."),
    TOO_MANY_GUESSES(3, "The host has had too many wrong invites; check yours, and try again in a minute."),
    UNKNOWN_IDENTITY(4, "The host cannot check who you are; sign in the same way as the host does.");

    final String words;
    private final byte code;

    Refusal(int code, String words) {
        this.code = (byte) code;
        this.words = words;
    }

    /** Naming the message means that a caller ignores the refusal of one that was forged or damaged on the way. */
    byte[] of(byte[] refusedMessage) {
        return Messages.of(Messages.REFUSAL, new byte[] {code}, Messages.hash(refusedMessage));
    }

    static Optional<Refusal> read(byte[] message, byte[] lastSent) {
        return Arrays.stream(values())
                .filter(refusal -> Arrays.equals(message, refusal.of(lastSent)))
                .findAny();
    }
}
