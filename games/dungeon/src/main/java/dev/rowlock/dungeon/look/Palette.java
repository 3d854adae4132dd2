package dev.rowlock.dungeon.look;

/** The colours that mean something. Threats are red or pink, and nothing of the party's is. */
final class Palette {
    static final int DANGER = 0xFF4766;
    static final int HEALTH = 0x35C974;
    static final int EXPERIENCE = 0x8F7BFF;
    static final int GOLD = 0xFFC94A;
    static final int POISON = 0x9BE83A;
    static final int EMPTY = 0x596186;

    private Palette() {}
}
