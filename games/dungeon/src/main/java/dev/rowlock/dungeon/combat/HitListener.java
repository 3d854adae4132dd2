package dev.rowlock.dungeon.combat;

/** Hears of a pilot hurting an enemy. It is simulation code. */
@FunctionalInterface
public interface HitListener {
    /** Runs after the damage, which may have killed the enemy. The enemy is a row, and the damage is what got through. */
    void onHit(int pilot, int enemy, int damage);
}
