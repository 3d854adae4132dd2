package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;

/**
 * Gives each pilot who can be hurt a row among the enemies, which follows them about. Whatever can meet an enemy then
 * meets a rival: {@link Damage} passes blows on to the pilot, and this passes on shoves and webs.
 */
final class StandIns extends FixedTable implements StatSource {
    private final int[] enemyId = integer("enemyId");

    /** What rivals have taken from each pilot in this tick. */
    private final int[] lost = integer("lost");

    /** The share of speed that webs have taken. */
    private final int[] slowness = fixed("slowness");

    private final Core core;
    private final Pilots pilots;
    private final Enemies enemies;
    private final VersusSpec spec;
    private final Round round;
    private final Lives lives;
    private final int kind;

    /**
     * Looks their kind up.
     *
     * @throws ContentException if it does not exist, or would do more than stand in
     */
    StandIns(Core core, VersusSpec spec, Round round, Lives lives) {
        super(core.rules.state(), "standIns", Pilots.SEATS);
        this.core = core;
        pilots = core.pilots;
        enemies = core.enemies;
        this.spec = spec;
        this.round = round;
        this.lives = lives;
        kind = enemies.kinds.resolve(VersusSpec.FILE, "standIn", spec.standIn());
        if (enemies.breedOfKind(kind).isHostile() || enemies.kinds.get(kind).experience() > 0) {
            throw new ContentException(VersusSpec.FILE, "standIn", "it must name a dummy that gives no experience");
        }
    }

    /** Runs once pilots have moved, so that attacks meet them where they are. */
    void follow() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (round.isFight() && core.damage.reaches(pilot)) {
                follow(pilot);
            } else {
                dismiss(pilot);
            }
        }
        core.enemyGrid.rebuild(enemies.x, enemies.y, enemies.radius, enemies.size());
    }

    /** Takes a pilot's stand-in away, and with it any poison and web. */
    void dismiss(int pilot) {
        int standIn = rowOf(pilot);
        if (standIn != NO_ROW) {
            enemies.remove(standIn);
        }
        enemyId[pilot] = 0;
        slow(pilot, 0);
    }

    void noteWound(int pilot, int enemy, int taken) {
        int victim = enemies.pilotOf(enemy);
        if (victim != Pilots.NOBODY) {
            lost[victim] += taken;
            lives.blame(victim, pilot);
            lives.forfeitGrace(pilot);
        }
    }

    /** Tells each pilot once of all that the tick has cost them. */
    void reportWounds() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (lost[pilot] > 0) {
                // Far above any bullet's id.
                core.events.hurt.emit(Integer.MAX_VALUE - pilot, pilots.x[pilot], pilots.y[pilot], pilot, lost[pilot]);
                lost[pilot] = 0;
            }
        }
    }

    @Override
    public long added(int pilot, Stat stat) {
        return 0;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        return stat == Stat.MOVE_SPEED ? Fixed.ONE - slowness[pilot] : Fixed.ONE;
    }

    private void follow(int pilot) {
        int standIn = rowOf(pilot);
        if (standIn == NO_ROW) {
            standIn = enemies.spawn(kind, 0, 0, Fixed.ONE);
            if (standIn == NO_ROW) {
                return;
            }
            enemies.standIn(standIn, pilot);
            enemies.radius[standIn] = spec.bodyRadius();

            enemyId[pilot] = enemies.id[standIn];
        }
        suffer(pilot, standIn);
        enemies.vx[standIn] = velocity(pilot, core.controls.moveX.get(pilot));
        enemies.vy[standIn] = velocity(pilot, core.controls.moveY.get(pilot));
        enemies.x[standIn] = pilots.x[pilot];
        enemies.y[standIn] = pilots.y[pilot];
        enemies.z[standIn] = pilots.z[pilot];
        enemies.hp[standIn] = pilots.hp[pilot];
        enemies.maxHp[standIn] = pilots.maxHp(pilot);
    }

    /** Webs never freeze a pilot, who would have no answer to whatever came next. */
    private void suffer(int pilot, int standIn) {
        if ((enemies.shoveX[standIn] | enemies.shoveY[standIn]) != 0) {
            pilots.slide(pilot, enemies.shoveX[standIn], enemies.shoveY[standIn], core.stage.land);
        }
        slow(pilot, Math.min(enemies.slowness[standIn], spec.maxSlowness()));
    }

    private void slow(int pilot, int share) {
        if (slowness[pilot] != share) {
            slowness[pilot] = share;
            pilots.stats.derive(pilot);
        }
    }

    /** What knives and bots lead a rival by. */
    private int velocity(int pilot, int stick) {
        int tilt = Math.max(Fixed.length(core.controls.moveX.get(pilot), core.controls.moveY.get(pilot)), Fixed.ONE);
        return pilots.conditions.canMove(pilot) ? Fixed.mulDiv(stick, pilots.stride(pilot), tilt) : 0;
    }

    private int rowOf(int pilot) {
        return enemyId[pilot] == 0 ? NO_ROW : enemies.rowOf(enemyId[pilot]);
    }
}
