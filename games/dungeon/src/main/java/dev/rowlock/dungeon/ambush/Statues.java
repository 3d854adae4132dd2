package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.enemy.Troop;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.site.Sites;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;

/** The gargoyles that are still stone. They are enemies from the start, which nothing can hurt or move. */
final class Statues extends DenseTable {
    private static final int CAPACITY = 32;

    private final int[] enemyId = integer("enemyId");
    private final Core core;
    private final Foes foes;
    private final AmbushSpec.GargoyleSpec spec;
    private final Watch watch;
    private final Sites sites;
    private final EventType sprang;
    private final int kind;

    Statues(Core core, Foes foes, AmbushSpec ambushers, Sites sites, EventType sprang) {
        super(core.rules.state(), "statues", CAPACITY);
        this.core = core;
        this.foes = foes;
        this.sites = sites;
        this.sprang = sprang;
        spec = ambushers.gargoyles();
        watch = new Watch(core, ambushers.viewDegrees());
        kind = Troop.resolve(core.enemies, AmbushSpec.FILE, "gargoyles.enemy", spec.enemy());
        if (core.enemies.breedOfKind(kind).wakeRange > 0) {
            throw new ContentException(
                    AmbushSpec.FILE,
                    "gargoyles.enemy",
                    "it must name an enemy with no wakeRange, or it would wake while watched");
        }
    }

    void furnish(int room) {
        if (core.stage.depth.get() >= spec.fromDepth()) {
            int spot = sites.claim(room, core.enemies.kinds.get(kind).radius(), spec.chance());
            if (spot != Floor.NO_SPOT) {
                carve(Floor.spotX(spot), Floor.spotY(spot));
            }
        }
    }

    /** Returns the enemy's row, or {@link #NO_ROW}. */
    int carve(int x, int y) {
        Enemies enemies = core.enemies;
        int enemy = foes.spawn(kind, x, y);
        if (enemy != NO_ROW) {
            enemyId[add()] = enemies.id[enemy];
            enemies.setStance(enemy, Stance.DORMANT);
            enemies.armour[enemy] = Fixed.ONE;
            enemies.facing[enemy] = Fixed.QUARTER_TURN;
            enemies.gaze[enemy] = Fixed.QUARTER_TURN;
        }
        return enemy;
    }

    void lurk() {
        Enemies enemies = core.enemies;
        int statue = Enemies.firstThinker(core.rules.tick());
        for (; statue < size(); statue += Enemies.THINK_EVERY_TICKS) {
            int enemy = enemies.rowOf(enemyId[statue]);
            if (enemy == NO_ROW) {
                remove(statue);
            } else if (enemies.isAwake(enemy) || hasItsMoment(enemy)) {
                enemies.armour[enemy] = enemies.form(enemy).armour();
                foes.minds.vigil.rouse(enemy);
                sprang.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy]);
                remove(statue);
            }
        }
    }

    private boolean hasItsMoment(int enemy) {
        Enemies enemies = core.enemies;
        return foes.minds.quarry.seesAnyPilot(enemy, foes.noticeRange(enemies.kind[enemy]))
                && !watch.covers(enemies.x[enemy], enemies.y[enemy]);
    }
}
