package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.WeaponControls;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Chooses an enemy and the weapon for it, leads it, and reloads in the lulls. */
final class Gunner {
    /** A press takes a round trip to show, and a second one meanwhile would only be refused. */
    private static final int PRESS_EVERY_TICKS = Ticks.PER_SECOND;

    private static final int CROWD_RADIUS = Fixed.of(3);
    private static final int FARTHEST_FIGHT = Fixed.of(7);
    private static final int SHARE_OF_RANGE = Fixed.ratio(6, 10);

    /** The other weapon must do this many times as much to be worth the time that a switch takes. */
    private static final int SWITCH_MARGIN = Fixed.ratio(5, 4);

    private final World world;
    private final Pilots pilots;
    private final Enemies enemies;
    private final Guns guns;
    private final WeaponControls controls;
    private final int pilot;
    private final Foresight foresight;
    private final Outfitter outfitter;
    private final Timer patience;

    Gunner(World world, int pilot, Foresight foresight) {
        this.foresight = foresight;
        this.world = world;
        this.pilot = pilot;
        pilots = world.pilots();
        enemies = world.enemies();
        guns = world.arsenal().guns;
        controls = world.arsenal().controls;
        outfitter = new Outfitter(world, pilot);
        patience = new Timer(world, PRESS_EVERY_TICKS);
    }

    /** How far from its target's edge the bot should fight, in tiles: well within the range of its first weapon with ammunition. */
    int fightingDistance() {
        int first = Guns.of(pilot, 0);
        int gun = hasAmmunition(first) ? first : guns.inHand(pilot);
        return Math.min(Fixed.mul(guns.range(gun), SHARE_OF_RANGE), FARTHEST_FIGHT);
    }

    /** The nearest enemy in sight that can be hurt, a boss counting as half as far, or {@link Table#NO_ROW}. */
    int chooseTarget() {
        long sightSquared = Fixed.square(pilots.spec.sightRange());
        int target = Table.NO_ROW;
        long least = Long.MAX_VALUE;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            long distanceSquared = pilots.distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]);
            long rank = enemies.boss[enemy] == 0 ? distanceSquared : distanceSquared / 4;
            if (distanceSquared < sightSquared
                    && rank < least
                    && enemies.isFoeOf(enemy, pilot)
                    && enemies.armour[enemy] < Fixed.ONE
                    && isInSight(enemy)) {
                least = rank;
                target = enemy;
            }
        }
        return target;
    }

    void engage(int target, Intent intent) {
        outfitter.chooseIfDue(intent);
        int gun = guns.inHand(pilot);
        if (target == Table.NO_ROW) {
            intent.set(world.controls().fire, false);
            topUp(gun, intent);
            return;
        }
        int toX = enemies.x[target] - foresight.x();
        int toY = enemies.y[target] - foresight.y();
        int distance = Fixed.length(toX, toY);
        int gap = distance - enemies.radius[target];
        int leadTicks = foresight.delayTicks() + flightTicks(gun, distance);
        intent.set(
                world.controls().aim,
                Fixed.atan2(toY + enemies.vy[target] * leadTicks, toX + enemies.vx[target] * leadTicks));
        int bystanders = countBystanders(target);
        long worth = worth(gun, target, gap, bystanders);
        intent.set(world.controls().fire, worth > 0);
        if (worth(guns.holstered(pilot), target, gap, bystanders) * Fixed.ONE > worth * SWITCH_MARGIN) {
            press(controls.draw, guns.holstered(pilot) % Guns.SLOTS, intent);
        } else if (worth == 0) {
            topUp(gun, intent);
        }
    }

    /** About the damage a second that a gun would do to a target so far off, and to those beside it. */
    private long worth(int gun, int target, int gap, int bystanders) {
        if (!hasAmmunition(gun) || gap >= guns.range(gun)) {
            return 0;
        }
        if (guns.spec(gun).behaviour() instanceof Behaviour.Swing && !Land.meets(pilots.z[pilot], enemies.z[target])) {
            return 0;
        }
        int radius = enemies.radius[target];
        long perSecond = (long) guns.damage(gun) * Ticks.PER_SECOND / guns.cooldownTicks(gun) + 1;
        if (guns.spec(gun).behaviour() instanceof Behaviour.Scatter scatter) {
            int spread = Math.max(Fixed.angleOfDegrees(scatter.spreadDegrees()), 1);
            int covered = Math.min(Fixed.atan2(radius, Math.max(gap, 0) + radius), spread);
            return perSecond * scatter.pellets() * covered / spread + 1;
        }
        return perSecond + perSecond * Math.min(guns.targets(gun) - 1, bystanders) / 2;
    }

    private int countBystanders(int target) {
        int count = 0;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            long distanceSquared = enemies.distanceSquared(enemy, enemies.x[target], enemies.y[target]);
            count += enemy != target && enemies.isFoeOf(enemy, pilot) && distanceSquared < Fixed.square(CROWD_RADIUS)
                    ? 1
                    : 0;
        }
        return count;
    }

    /** A reserve that is only trickling back is not worth a reload until it holds a good part of a magazine. */
    private boolean hasAmmunition(int gun) {
        if (guns.isEmpty(gun)) {
            return false;
        }
        int enough =
                Math.min(guns.magazine(gun) / 2, guns.spec(gun).ammunition().reserve());
        boolean isOnlyGun = guns.isEmpty(Guns.of(pilot, 1));
        return guns.rounds[gun] > 0 || isReloading(gun) || guns.reserve[gun] >= Math.max(isOnlyGun ? 1 : enough, 1);
    }

    private boolean isReloading(int gun) {
        return gun == guns.inHand(pilot) && guns.grips.reloadTicks[pilot] > 0;
    }

    private void topUp(int gun, Intent intent) {
        if (guns.rounds[gun] * 4 < guns.magazine(gun) * 3 && guns.reserve[gun] > 0 && !isReloading(gun)) {
            press(controls.reload, 0, intent);
        }
    }

    private void press(Press press, int argument, Intent intent) {
        if (!patience.isRunning() && intent.press(press, argument)) {
            patience.start();
        }
    }

    /** A knife leads its target by itself, but only one that is near the aim. */
    private int flightTicks(int gun, int distance) {
        return guns.spec(gun).behaviour() instanceof Behaviour.Flying flying && !(flying instanceof Behaviour.Knife)
                ? Math.min(distance / guns.stride(gun, flying), Ticks.PER_SECOND)
                : 0;
    }

    private boolean isInSight(int enemy) {
        return world.stage()
                .land
                .sees(
                        pilots.x[pilot],
                        pilots.y[pilot],
                        pilots.z[pilot],
                        enemies.x[enemy],
                        enemies.y[enemy],
                        enemies.z[enemy]);
    }
}
