package dev.rowlock.dungeon.foes;

import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;

/** Refuses content in which a bullet from a shooter that the fog hides could arrive before its {@link Warning} ends. */
final class FairWarning {
    private FairWarning() {}

    static void require(Enemies enemies, PilotSpec pilot) {
        for (int kind = 0; kind < enemies.kinds.size(); kind++) {
            int needed = enemies.kinds.get(kind).radius()
                    + enemies.breedOfKind(kind).forms().stream()
                            .flatMap(form -> form.routine().emitters().stream())
                            .mapToInt(emitter -> Warning.distance(emitter, pilot.hitRadius()))
                            .max()
                            .orElse(0);
            if (needed > pilot.sightRange()) {
                throw new ContentException(
                        EnemySpec.FILE,
                        "enemies." + enemies.kinds.ids().get(kind),
                        "its bullets could hit within 0.75 s from out of sight; slow them, or raise sightRange in "
                                + PilotSpec.FILE + " to " + Fixed.ceil(needed));
            }
        }
    }
}
