package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;

/** A match or a replay, filling the terminal. */
interface Screen {
    void onKey(KeyStroke key, long nowNanos);

    /** Runs in every frame, whether or not a picture follows. */
    void advance(long nowNanos);

    void paint(Grid grid);

    /** Whether the player has done with it. */
    boolean isFinished();
}
