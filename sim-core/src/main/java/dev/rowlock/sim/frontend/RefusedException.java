package dev.rowlock.sim.frontend;

/** Something that a player asked for cannot be done. The message is one sentence with the cause and what to do. */
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A refusal with nothing behind it but the sentence. */
    public RefusedException(String sentence) {
        super(sentence);
    }

    /** A refusal that keeps its cause for a stack trace. */
    public RefusedException(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
