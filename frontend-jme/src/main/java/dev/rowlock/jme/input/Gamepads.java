package dev.rowlock.jme.input;

import java.util.List;

/** The machine's gamepads. */
public interface Gamepads extends AutoCloseable {
    /** Those that SDL knows, or none if it cannot start here. */
    static Gamepads open() {
        return SdlGamepads.open().orElse(List::of);
    }

    /** The same sockets every time. */
    List<? extends Pad> pads();

    /** Takes a new reading of every pad. */
    default void poll() {}

    @Override
    default void close() {}
}
