package dev.rowlock.sim.state;

/** Stored bytes are not a state, or a schema, that a simulation could have produced. */
public final class InvalidStateException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvalidStateException(String message) {
        super(message);
    }

    InvalidStateException(String message, Throwable cause) {
        super(message, cause);
    }
}
