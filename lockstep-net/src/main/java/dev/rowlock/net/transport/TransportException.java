package dev.rowlock.net.transport;

/** A transport cannot do its job. The message is one sentence for the player, with the cause. */
public final class TransportException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A failure that the message explains in full. */
    public TransportException(String message) {
        super(message);
    }

    /** A failure with a cause that only a developer needs. */
    public TransportException(String message, Throwable cause) {
        super(message, cause);
    }
}
