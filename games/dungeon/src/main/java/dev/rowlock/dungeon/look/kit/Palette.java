package dev.rowlock.dungeon.look.kit;

/** The colours that mean something. Threats are red or pink, and nothing of the party's is. */
public final class Palette {
    /** Threats and wounds. */
    public static final int DANGER = 0xFF4766;
    /** Health and healing. */
    public static final int HEALTH = 0x35C974;
    /** Experience. */
    public static final int EXPERIENCE = 0x8F7BFF;
    /** Rewards. */
    public static final int GOLD = 0xFFC94A;
    /** Poison. */
    public static final int POISON = 0x9BE83A;
    /** Whatever is spent or not ready. */
    public static final int EMPTY = 0x596186;

    private Palette() {}
}
