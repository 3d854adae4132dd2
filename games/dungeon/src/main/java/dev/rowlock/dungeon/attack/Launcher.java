package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Sends off the shots that take time to arrive. */
final class Launcher {
    /** A lob comes down on an enemy that is at most this far beside the aim. */
    private static final int LOB_SEEK_RADIUS = Fixed.ONE;

    /** No enemy is led by more than this, since none holds its course for longer. */
    private static final int MAX_LEAD_TICKS = Ticks.PER_SECOND;

    private final Enemies enemies;
    private final Pilots pilots;
    private final Guns guns;
    private final Shots shots;
    private final Sights sights;

    Launcher(Core core, Guns guns, Shots shots) {
        enemies = core.enemies;
        pilots = core.pilots;
        this.guns = guns;
        this.shots = shots;
        sights = new Sights(core);
    }

    void launch(int gun, Behaviour.Flying flying, int x, int y, int heading) {
        int shot = shots.spawnFor(gun, x, y, flying.radius(), guns.damage(gun));
        if (shot == Table.NO_ROW) {
            return;
        }
        int range = guns.range(gun);
        int slope = sightsOf(gun, x, y).slopeAlong(heading, range);
        if (flying instanceof Behaviour.Lob && sights.beside(heading, range, LOB_SEEK_RADIUS, 1) > 0) {
            int enemy = sights.enemy(0);
            range = Math.min(Fixed.length(enemies.x[enemy] - x, enemies.y[enemy] - y), range);
            slope = sights.slopeTo(enemy);
        }
        shots.launch(shot, heading, guns.stride(gun, flying), range);
        shots.pitch(shot, shots.z[shot], slope);
        shots.weapon[shot] = guns.weapon[gun] + 1;
        shots.splits[shot] = guns.count(gun, Stat.SPLITS);
        shots.pierces[shot] = guns.targets(gun) - 1;
        shots.bounces[shot] = flying instanceof Behaviour.Chakram chakram ? chakram.bounces() : 0;
    }

    void pitch(int shot) {
        int range = Fixed.length(shots.vx[shot], shots.vy[shot]) * shots.ticksLeft[shot];
        sights.from(shots.pilot[shot], shots.x[shot], shots.y[shot], shots.z[shot]);
        shots.pitch(shot, shots.z[shot], sights.slopeAlong(shots.heading(shot), range));
    }

    /** The heading, as near as a knife can bend, that meets the nearest enemy whose centre is close to the aim. */
    int bend(int gun, Behaviour.Knife knife, int x, int y, int aim) {
        int seek = Fixed.angleOfDegrees(knife.seekDegrees());
        int count = sightsOf(gun, x, y).inCone(aim, seek, guns.range(gun), guns.range(gun), enemies.capacity());
        for (int i = 0; i < count; i++) {
            int enemy = sights.enemy(i);
            int toX = enemies.x[enemy] - x;
            int toY = enemies.y[enemy] - y;
            if (Math.abs(Fixed.angleDifference(aim, Fixed.atan2(toY, toX))) <= seek) {
                int ticks = Math.min(sights.distance(i) / guns.stride(gun, knife), MAX_LEAD_TICKS);
                int lead = Fixed.atan2(toY + enemies.vy[enemy] * ticks, toX + enemies.vx[enemy] * ticks);
                return Fixed.turnToward(aim, lead, Fixed.angleOfDegrees(knife.bendDegrees()));
            }
        }
        return aim;
    }

    private Sights sightsOf(int gun, int x, int y) {
        int pilot = Guns.pilotOf(gun);
        return sights.from(pilot, x, y, pilots.z[pilot]);
    }
}
