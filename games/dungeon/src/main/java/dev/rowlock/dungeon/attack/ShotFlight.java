package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;
import java.util.function.IntPredicate;

/** Sweeps each shot against the walls, the land and the enemies, meeting them in the order that it comes to them. */
public final class ShotFlight implements Runnable {
    /** About the golden angle, so that an orb's shards never line up. */
    private static final int SHARD_TURN = Fixed.TURN * 382 / 1000;

    /** How far a shot stays from a wall that it bounces off or bursts at, so that rounding cannot leave it inside. */
    private static final int SKIN = Fixed.ONE / 128;

    private final Shots shots;
    private final Enemies enemies;
    private final Grid enemyGrid;
    private final TileMap map;
    private final Land land;
    private final Strikes strikes;
    private final WeaponEvents events;
    private final Sights sights;
    private final IntPredicate canHit = this::canHit;

    /** Arguments to {@link #canHit}, set before each search: the shot, and the leg that it is flying. */
    @Derived
    private int searchingShot, legX, legY, legZ;

    /** The enemies' grid must hold them as they stand when this runs. */
    public ShotFlight(Core core, Shots shots, Strikes strikes, WeaponEvents events) {
        this.shots = shots;
        enemies = core.enemies;
        enemyGrid = core.enemyGrid;
        map = core.stage.map;
        land = core.stage.land;
        this.strikes = strikes;
        this.events = events;
        sights = new Sights(core);
    }

    @Override
    public void run() {
        // Counting down also leaves the shots that are born on the way for the next tick.
        for (int shot = shots.size() - 1; shot >= 0; shot--) {
            if (!survivesTick(shot)) {
                shots.remove(shot);
            }
        }
    }

    private boolean survivesTick(int shot) {
        shots.ageTicks[shot]++;
        Behaviour behaviour = shots.behaviour(shot);
        if (behaviour instanceof Behaviour.Lob lob) {
            return survivesArc(shot, lob);
        }
        if (behaviour instanceof Behaviour.Orb orb) {
            shedShards(shot, orb);
        }
        return survivesMove(shot) && --shots.ticksLeft[shot] > 0;
    }

    /** Flies a tick's distance in legs between bounces, hitting what lies along each. */
    private boolean survivesMove(int shot) {
        int bouncesAtStart = shots.bounces[shot];
        int share = Fixed.ONE;
        while (true) {
            int dx = Fixed.mulDiv(shots.vx[shot], share, Fixed.ONE);
            int dy = Fixed.mulDiv(shots.vy[shot], share, Fixed.ONE);
            int dz = Fixed.mulDiv(shots.vz[shot], share, Fixed.ONE);
            int wallFraction = land.sweep(shots.x[shot], shots.y[shot], shots.z[shot], dx, dy, dz, shots.radius[shot]);
            if (!survivesEnemies(shot, dx, dy, dz, wallFraction)) {
                return false;
            }
            if (wallFraction == Sweep.MISS) {
                shots.x[shot] += dx;
                shots.y[shot] += dy;
                shots.z[shot] += dz;
                return true;
            }
            if (shots.bounces[shot] == 0) {
                return false;
            }
            stopShortOfWall(shot, dx, dy, dz, wallFraction);
            if (shots.bounces[shot] == bouncesAtStart) {
                events.bounce.emit(shots.id[shot], shots.x[shot], shots.y[shot], shots.pilot[shot], shots.z[shot]);
            }
            bounce(shot);
            share = Fixed.mul(share, Fixed.ONE - wallFraction);
        }
    }

    private boolean survivesEnemies(int shot, int dx, int dy, int dz, int wallFraction) {
        searchingShot = shot;
        legX = dx;
        legY = dy;
        legZ = dz;
        sights.from(shots.pilot[shot], shots.x[shot], shots.y[shot], shots.z[shot]);
        while (true) {
            int enemy = enemyGrid.firstHit(shots.x[shot], shots.y[shot], dx, dy, shots.radius[shot], canHit);
            if (enemy == Table.NO_ROW || enemyGrid.hitFraction() >= wallFraction) {
                return true;
            }
            strikes.land(shots.gun(shot), enemy, shots.damage[shot], shots.heading(shot), shots.splits[shot]);
            if (shots.pierces[shot]-- == 0) {
                return false;
            }
            shots.spare(shot, enemies.id[enemy]);
        }
    }

    private boolean canHit(int enemy) {
        return sights.isMetBy(enemy, legX, legY, legZ) && !shots.spares(searchingShot, enemies.id[enemy]);
    }

    private void stopShortOfWall(int shot, int dx, int dy, int dz, int wallFraction) {
        int length = Math.max(Fixed.length(dx, dy), 1);
        int travelled = Math.max(Fixed.mul(length, wallFraction) - SKIN, 0);
        shots.x[shot] += Fixed.mulDiv(dx, travelled, length);
        shots.y[shot] += Fixed.mulDiv(dy, travelled, length);
        shots.z[shot] += Fixed.mulDiv(dz, travelled, length);
    }

    /** Reverses the part of the velocity that a wall blocks, or both parts at a corner. Off a floor or a ceiling it skims on level. */
    private void bounce(int shot) {
        int probeX = Integer.signum(shots.vx[shot]) * 2 * SKIN;
        int probeY = Integer.signum(shots.vy[shot]) * 2 * SKIN;
        boolean isBlockedX = isBlocked(shot, probeX, 0, 0);
        boolean isBlockedY = isBlocked(shot, 0, probeY, 0);
        boolean skims = shots.vz[shot] != 0 && isBlocked(shot, 0, 0, Integer.signum(shots.vz[shot]) * Land.STEP);
        if (isBlockedX || !(isBlockedY || skims)) {
            shots.vx[shot] = -shots.vx[shot];
        }
        if (isBlockedY || !(isBlockedX || skims)) {
            shots.vy[shot] = -shots.vy[shot];
        }
        if (skims) {
            shots.vz[shot] = 0;
        }
        shots.bounces[shot]--;
        shots.spareNobody(shot);
    }

    private boolean isBlocked(int shot, int dx, int dy, int dz) {
        return !map.fits(shots.x[shot] + dx, shots.y[shot] + dy, shots.radius[shot])
                || land.cover(shots.x[shot], shots.y[shot], shots.z[shot], dx, dy, dz) != Sweep.MISS;
    }

    private void shedShards(int shot, Behaviour.Orb orb) {
        int period = Ticks.of(orb.shedSeconds());
        if (shots.ageTicks[shot] % period == 0) {
            int heading = shots.heading(shot) + Fixed.wrapAngle(shots.ageTicks[shot] / period) * SHARD_TURN;
            for (int turn = 0; turn < Fixed.TURN; turn += Fixed.HALF_TURN) {
                shots.shed(
                        orb.shard(),
                        shots.gun(shot),
                        shots.damage[shot],
                        shots.x[shot],
                        shots.y[shot],
                        shots.z[shot],
                        heading + turn);
            }
        }
    }

    private boolean survivesArc(int shot, Behaviour.Lob lob) {
        int wallFraction = shots.wallFraction(shot, land);
        if (wallFraction != Sweep.MISS) {
            stopShortOfWall(shot, shots.vx[shot], shots.vy[shot], shots.vz[shot], wallFraction);
        } else if (shots.flyOn(shot)) {
            return true;
        }
        burst(shot, lob.blastRadius());
        return false;
    }

    private void burst(int shot, int radius) {
        int x = shots.x[shot];
        int y = shots.y[shot];
        int z = land.footing(x, y, shots.z[shot]);
        events.blast.emit(shots.id[shot], x, y, shots.pilot[shot], radius, z);
        int count = sights.from(shots.pilot[shot], x, y, z).around(radius, shots.pierces[shot] + 1);
        for (int i = 0; i < count; i++) {
            int enemy = sights.enemy(i);
            int heading = Fixed.atan2(enemies.y[enemy] - y, enemies.x[enemy] - x);
            strikes.land(shots.gun(shot), enemy, shots.damage[shot], heading, shots.splits[shot]);
        }
    }
}
