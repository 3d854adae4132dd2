package dev.rowlock.sim.hud;

/** The colours of menus and panels, as {@code 0xAARRGGBB}. */
public final class Theme {
    /** Behind everything. */
    public static final int NIGHT = 0xFF070912;

    /** The face of a panel. */
    public static final int PANEL = 0xE80C1020;

    /** The face of a control. */
    public static final int CONTROL = 0xD0161C32;

    /** Outlines and empty tracks. */
    public static final int LINE = 0xFF2C3658;

    /** Text. */
    public static final int TEXT = 0xFFEEF2FF;

    /** Text that matters less. */
    public static final int MUTED = 0xFFA9B3D4;

    /** What has the focus, and what is on. */
    public static final int ACCENT = 0xFF4FE3D0;

    /** What needs attention. */
    public static final int WARNING = 0xFFFFC555;

    /** What went wrong. */
    public static final int DANGER = 0xFFFF5C74;

    private Theme() {}
}
