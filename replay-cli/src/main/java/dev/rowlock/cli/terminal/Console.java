package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A terminal, as the screens need it. */
interface Console {
    /** Waits until the next frame is due, and returns the time in nanoseconds. */
    long awaitFrame();

    TerminalSize size();

    /** The next key or mouse report, if one is waiting. */
    @Nullable
    KeyStroke poll() throws IOException;

    /** Whether it wants a picture now. A slow link wants few, and the game does not wait for it. */
    boolean isReady();

    /** Shows a picture, once it {@link #isReady}. The grid can be reused at once. */
    void show(Grid grid) throws IOException;
}
