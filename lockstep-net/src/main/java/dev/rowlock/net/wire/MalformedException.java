package dev.rowlock.net.wire;

/** Bytes from a peer or a file break the format. The message says how, as part of a sentence. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Describes what was found, such as "a row with unknown flags". */
    public MalformedException(String found) {
        super(found);
    }
}
