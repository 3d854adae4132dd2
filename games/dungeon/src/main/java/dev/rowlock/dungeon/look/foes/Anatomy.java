package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.affliction.Affliction;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** The colours and parts that enemies share. */
final class Anatomy {
    static final int IRON = 0x4A4560;
    static final int STEEL = 0x8C87A8;
    static final int BONE = 0xE9DCC8;
    static final int EMBER = 0xFFE9A8;
    static final int GHOSTLY = 0xB9A8FF;

    // An enemy that inflicts a condition wears its colour, as do its attacks.
    static final int PINNING = 0xFF8A3C;
    static final int SILENCING = 0xC58BFF;
    static final int STUNNING = 0xFFE95A;

    private Anatomy() {}

    static Part eye(double x, double radius, double height) {
        return Part.of(Outline.polygon(8, radius).moved(x, 0), height, height + 0.15)
                .tapered(0.6)
                .colored(EMBER)
                .glowing(1);
    }

    /** The colour of an attack that carries an {@link Affliction#code}, or else a plain one. */
    static int colorOfAttack(int affliction, int plain) {
        if (affliction == Affliction.Kind.PINNED.code) {
            return PINNING;
        } else if (affliction == Affliction.Kind.SILENCED.code) {
            return SILENCING;
        }
        return affliction == Affliction.Kind.STUNNED.code ? STUNNING : plain;
    }
}
