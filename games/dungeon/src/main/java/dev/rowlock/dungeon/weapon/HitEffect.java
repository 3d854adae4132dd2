package dev.rowlock.dungeon.weapon;

/** Something that a shot does beside its damage. */
@FunctionalInterface
public interface HitEffect {
    /** Runs after the damage, which may have killed the enemy. The shot stands at the point of contact. */
    void onHit(int shot, int enemy);
}
