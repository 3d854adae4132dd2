package dev.rowlock.jme.screen;

/** What the screens need of the window system. */
public interface Desktop {
    /** The text on the clipboard, or nothing. */
    String clipboard();

    /** Puts text on the clipboard. */
    void copy(String text);

    /** Closes the window after this frame. */
    void quit();
}
