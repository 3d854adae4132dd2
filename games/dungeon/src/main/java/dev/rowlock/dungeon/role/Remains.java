package dev.rowlock.dungeon.role;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Breed;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.mind.Vigil;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** Turns each of the tick's dead into a splitter's children or a corpse. */
public final class Remains implements Runnable {
    private static final int SCATTER = Fixed.ratio(1, 4);

    /** What is left to raise. */
    public final Corpses corpses;
    /** A splitter, whose id is the source, came apart. */
    public final EventType split;

    private final Core core;
    private final Enemies enemies;
    private final Vigil vigil;
    private final Nursery nursery;

    /** By kind; only a splitter's is read. */
    private final int[] childKinds;

    /**
     * Declares the corpses.
     *
     * @throws ContentException if a splitter's children do not exist, or would split without end
     */
    public Remains(Core core, Vigil vigil, Nursery nursery) {
        this.core = core;
        this.vigil = vigil;
        this.nursery = nursery;
        enemies = core.enemies;
        corpses = new Corpses(core.rules.state(), enemies);
        split = GameEvents.located(core.rules, "enemySplit").enumerated("kind", enemies.kinds.ids());
        childKinds = new int[enemies.kinds.size()];
        Arrays.setAll(childKinds, this::childKindOf);
    }

    @Override
    public void run() {
        int tick = core.rules.tick();
        if (Enemies.firstThinker(tick) == 0) {
            corpses.rot(tick);
        }
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (enemies.breed(enemy).role instanceof Role.Splitter splitter) {
                split(enemy, splitter.children());
            } else {
                corpses.leave(enemy, tick);
            }
        }
    }

    private void split(int parent, int children) {
        split.emit(enemies.id[parent], enemies.x[parent], enemies.y[parent], enemies.kind[parent]);
        for (int i = 0; i < children; i++) {
            int child = nursery.spawn(childKinds[enemies.kind[parent]], enemies.x[parent], enemies.y[parent]);
            if (child != Table.NO_ROW) {
                enemies.z[child] = enemies.z[parent];
                int heading = enemies.facing[parent] + Fixed.TURN * i / children;
                enemies.shoveX[child] = Polar.x(heading, SCATTER);
                enemies.shoveY[child] = Polar.y(heading, SCATTER);
                vigil.rouse(child);
            }
        }
    }

    private int childKindOf(int kind) {
        if (!(enemies.breedOfKind(kind).role instanceof Role.Splitter splitter)) {
            return kind;
        }
        String place = "enemies." + enemies.kinds.ids().get(kind) + ".role.into";
        int child = enemies.kinds.resolve(EnemySpec.FILE, place, splitter.into());
        Breed breed = enemies.breedOfKind(child);
        if (breed.role instanceof Role.Splitter || breed.boss != null || !breed.isHostile()) {
            throw new ContentException(
                    EnemySpec.FILE, place, "it must name an enemy that is no splitter, boss or dummy");
        }
        return child;
    }
}
