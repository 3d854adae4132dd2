package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** The way a bot would go if no bullets were flying: round its target, clear of crowds, and with the party. */
final class Bearing {
    private static final int FIGHTING_DISTANCE = Fixed.of(7);
    private static final int ELBOW_ROOM = Fixed.of(4);
    private static final int PARTY_LEASH = Fixed.of(6);
    private static final int TURN_ABOUT_CHANCE = Fixed.ratio(1, 30);

    private final World world;
    private final Pilots pilots;
    private final Enemies enemies;
    private final int pilot;
    private final RandomStream random;
    private int orbit = Fixed.QUARTER_TURN;
    private int sumX;
    private int sumY;

    Bearing(World world, int pilot, RandomStream random) {
        this.world = world;
        this.pilot = pilot;
        this.random = random;
        pilots = world.pilots();
        enemies = world.enemies();
    }

    void update(int target) {
        sumX = 0;
        sumY = 0;
        if (random.chance(TURN_ABOUT_CHANCE)) {
            orbit = -orbit;
        }
        if (target != Table.NO_ROW) {
            circle(enemies.x[target], enemies.y[target]);
        }
        avoidCrowds();
        followParty();
        int middle = Fixed.of(world.map().width()) / 2;
        if (target == Table.NO_ROW || !isWithin(middle, middle, middle * 2 / 3)) {
            pull(angleTo(middle, middle), Fixed.HALF);
        }
    }

    /** How well a unit vector agrees with the bearing, from -1 to 1. */
    int agreement(int directionX, int directionY) {
        return (int) (Fixed.dot(sumX, sumY, directionX, directionY) / Math.max(Fixed.length(sumX, sumY), Fixed.ONE));
    }

    private void circle(int x, int y) {
        pull(angleTo(x, y) + orbit, Fixed.ONE);
        pull(angleTo(x, y), isWithin(x, y, FIGHTING_DISTANCE) ? -Fixed.HALF : Fixed.HALF);
    }

    private void avoidCrowds() {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (isWithin(enemies.x[enemy], enemies.y[enemy], ELBOW_ROOM)) {
                pull(angleTo(enemies.x[enemy], enemies.y[enemy]), -Fixed.ONE);
            }
        }
    }

    private void followParty() {
        for (int other = 0; other < Pilots.SEATS; other++) {
            if (pilots.isAlive(other) && !isWithin(pilots.x[other], pilots.y[other], PARTY_LEASH)) {
                pull(angleTo(pilots.x[other], pilots.y[other]), Fixed.ONE / pilots.livingCount());
            }
        }
    }

    private void pull(int angle, int strength) {
        sumX += Polar.x(angle, strength);
        sumY += Polar.y(angle, strength);
    }

    private int angleTo(int x, int y) {
        return Fixed.atan2(y - pilots.y[pilot], x - pilots.x[pilot]);
    }

    private boolean isWithin(int x, int y, int distance) {
        return pilots.distanceSquared(pilot, x, y) < Fixed.square(distance);
    }
}
