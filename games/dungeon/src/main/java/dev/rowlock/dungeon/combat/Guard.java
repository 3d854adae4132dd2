package dev.rowlock.dungeon.combat;

/** Has a say in how much a blow takes, as armour or a shield does. */
@FunctionalInterface
public interface Guard {
    /** What is left of the amount, which may be nothing. The victim is an enemy's row or a seat, as it was added for. */
    int soften(int victim, int amount, int fromX, int fromY);
}
