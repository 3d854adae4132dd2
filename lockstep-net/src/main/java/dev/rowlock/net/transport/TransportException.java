package dev.rowlock.net.transport;

import dev.rowlock.sim.PlainText;

/** A transport cannot do its job. The message is one plain sentence for the player, with the cause. */
public final class TransportException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A failure that the message explains in full. */
    public TransportException(String message) {
        super(PlainText.of(message));
    }

    /** A failure with a cause that only a developer needs. */
    public TransportException(String message, Throwable cause) {
        super(PlainText.of(message), cause);
    }
}
