package dev.rowlock.cli.terminal;

/** The colours that are the frontend's own and not a game's. */
final class Theme {
    static final int BACKDROP = 0x07080F;
    static final int PANEL = 0x11131F;
    static final int TROUGH = 0x2B2F45;
    static final int BORDER = 0x566089;
    static final int ACCENT = 0x3FD8FF;
    static final int WARNING = 0xFFD447;
    static final int HURT = 0xD01030;

    private Theme() {}
}
