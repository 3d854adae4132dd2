package dev.rowlock.dungeon.enemy;

import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;

/** Checks the enemies that content names to stand about a floor. */
public final class Troop {
    private Troop() {}

    /** The number of a kind that is named at some place in a file, which is blamed unless it is a plain hostile that fits every tunnel. */
    public static int resolve(Enemies enemies, String fileName, String place, String id) {
        int kind = enemies.kinds.resolve(fileName, place, id);
        Breed breed = enemies.breedOfKind(kind);
        if (breed.boss != null || !breed.isHostile() || enemies.kinds.get(kind).radius() > Fixed.ONE) {
            throw new ContentException(
                    fileName, place, "it must name an enemy of radius 1 at most that is no boss or dummy");
        }
        return kind;
    }
}
