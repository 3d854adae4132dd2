package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** The attacks that land at once. All that one round does to an enemy is summed, and then lands as a single hit. */
final class Hitscan {
    /** How much of its range lightning crosses when it finds nobody. */
    private static final int FIZZLE_SHARE = Fixed.HALF;

    /** A blade reaches a body that is a jump above or below, and not one that is a storey. */
    private static final int SWING_RISE = Fixed.ONE;

    private final Pilots pilots;
    private final Enemies enemies;

    private final Guns guns;
    private final Strikes strikes;
    private final WeaponEvents events;
    private final RandomStream random;
    private final Sights sights;

    /** The round's damage by enemy, and the enemies in the order that it reached them. Both are empty between rounds. */
    @Derived
    private final int[] owed, victims;

    @Derived
    private int victimCount, traceCount;

    /** The enemies that the current chain has struck. */
    @Derived
    private final boolean[] chained;

    Hitscan(Core core, Guns guns, Strikes strikes, WeaponEvents events) {
        pilots = core.pilots;
        enemies = core.enemies;

        this.guns = guns;
        this.strikes = strikes;
        this.events = events;
        random = core.rules.state().random("pellets");
        sights = new Sights(core);
        owed = new int[enemies.capacity()];
        victims = new int[enemies.capacity()];
        chained = new boolean[enemies.capacity()];
    }

    void scatter(int gun, int x, int y, int aim, int spread, int pellets) {
        int slope = sightsOf(gun, x, y).slopeAlong(aim, guns.range(gun));
        for (int pellet = 0; pellet < pellets; pellet++) {
            ray(gun, x, y, aim + random.between(-spread, spread), slope, 0);
        }
    }

    void beam(int gun, int x, int y, int heading, int radius) {
        ray(gun, x, y, heading, sightsOf(gun, x, y).slopeAlong(heading, guns.range(gun)), radius);
    }

    private void ray(int gun, int x, int y, int heading, int slope, int radius) {
        int length = sightsOf(gun, x, y).reach(heading, slope, guns.range(gun));
        int limit = guns.targets(gun);
        // A wide ray's round end would reach through the wall that stops it.
        int count = sights.alongRay(heading, slope, Math.max(length - radius, 0), radius, limit);
        for (int i = 0; i < count; i++) {
            owe(sights.enemy(i), guns.damage(gun));
        }
        int end = count == limit ? sights.distance(count - 1) : length;
        trace(gun, x, y, x + Polar.x(heading, end), y + Polar.y(heading, end), zOf(gun) + Fixed.mul(slope, end));
    }

    void swing(int gun, int aim, int spread, int limit) {
        int pilot = Guns.pilotOf(gun);
        int count =
                sightsOf(gun, pilots.x[pilot], pilots.y[pilot]).inCone(aim, spread, guns.range(gun), SWING_RISE, limit);
        for (int i = 0; i < count; i++) {
            owe(sights.enemy(i), guns.damage(gun));
        }
        events.swing.emit(nextSource(gun), pilots.x[pilot], pilots.y[pilot], aim, spread, guns.range(gun));
    }

    /** Each jump goes to the nearest enemy in sight that this chain has not struck, the lowest row if several tie. */
    void chain(int gun, Behaviour.Chain chain, int x, int y, int aim, int limit) {
        int range = guns.range(gun);
        if (sightsOf(gun, x, y).inCone(aim, Fixed.angleOfDegrees(chain.seekDegrees()), range, range, 1) == 0) {
            int length = sights.reach(aim, 0, Fixed.mul(range, FIZZLE_SHARE));
            trace(gun, x, y, x + Polar.x(aim, length), y + Polar.y(aim, length), zOf(gun));
            return;
        }
        Arrays.fill(chained, 0, enemies.size(), false);
        int jumpRange = Fixed.mul(chain.jumpRange(), guns.stat(gun, Stat.RANGE));
        int amount = guns.damage(gun);
        int enemy = sights.enemy(0);
        for (int struck = 1; enemy != Table.NO_ROW; struck++) {
            chained[enemy] = true;
            owe(enemy, amount);
            trace(gun, x, y, enemies.x[enemy], enemies.y[enemy], enemies.z[enemy]);
            x = enemies.x[enemy];
            y = enemies.y[enemy];
            amount = Scale.amount(amount, chain.jumpShare());
            sights.from(Guns.pilotOf(gun), x, y, enemies.z[enemy]);
            enemy = struck < limit ? nearestUnchained(sights.around(jumpRange, struck + 1)) : Table.NO_ROW;
        }
    }

    /** Deals what the round has come to. */
    void land(int gun) {
        int pilot = Guns.pilotOf(gun);
        for (int i = 0; i < victimCount; i++) {
            int enemy = victims[i];
            int heading = Fixed.atan2(enemies.y[enemy] - pilots.y[pilot], enemies.x[enemy] - pilots.x[pilot]);
            strikes.land(gun, enemy, owed[enemy], heading, guns.count(gun, Stat.SPLITS));
            owed[enemy] = 0;
        }
        victimCount = 0;
        traceCount = 0;
    }

    private int nearestUnchained(int count) {
        for (int i = 0; i < count; i++) {
            if (!chained[sights.enemy(i)]) {
                return sights.enemy(i);
            }
        }
        return Table.NO_ROW;
    }

    private void owe(int enemy, int amount) {
        if (owed[enemy] == 0) {
            victims[victimCount++] = enemy;
        }
        owed[enemy] = Math.min(owed[enemy] + amount, Strikes.MAX_AMOUNT);
    }

    private Sights sightsOf(int gun, int x, int y) {
        return sights.from(Guns.pilotOf(gun), x, y, zOf(gun));
    }

    private int zOf(int gun) {
        return pilots.z[Guns.pilotOf(gun)];
    }

    private void trace(int gun, int x, int y, int toX, int toY, int toZ) {
        events.trace.emit(nextSource(gun), x, y, toX, toY, toZ);
    }

    /** An event's source, which no other of the tick has. Its remainder by the number of guns is the gun. */
    private int nextSource(int gun) {
        return traceCount++ * guns.capacity() + gun;
    }
}
