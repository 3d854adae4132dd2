package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** The way a bot would go if no bullets were flying: round its target, clear of crowds, and with the party. */
final class Bearing {

    private static final int ELBOW_ROOM = Fixed.of(4);
    /** This much beyond its fighting distance, a bot closes in more than it circles. */
    private static final int FAR = Fixed.of(2);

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
    private boolean isExact;

    Bearing(World world, int pilot, RandomStream random) {
        this.world = world;
        this.pilot = pilot;
        this.random = random;
        pilots = world.pilots();
        enemies = world.enemies();
    }

    /** Follows a route and nothing else. */
    void follow(Route route) {
        sumX = route.directionX();
        sumY = route.directionY();
        isExact = true;
    }

    /** Circles a target, if there is one, at a distance from its edge. */
    void fight(int target, int distance) {
        isExact = false;
        sumX = 0;
        sumY = 0;
        if (random.chance(TURN_ABOUT_CHANCE)) {
            orbit = -orbit;
        }
        if (target != Table.NO_ROW) {
            circle(enemies.x[target], enemies.y[target], distance + enemies.radius[target]);
        }
        avoidCrowds(Math.min(ELBOW_ROOM, distance));
        if (world.core().mode != Mode.ARENA) {
            followParty();
        }
        int middle = Fixed.of(world.map().width()) / 2;
        boolean isAstray = target == Table.NO_ROW || !isWithin(middle, middle, middle * 2 / 3);
        if (isAstray && world.stage().kind() == Stage.Kind.ARENA) {
            pull(angleTo(middle, middle), Fixed.HALF);
        }
    }

    /** Whether it is a route, whose {@link #x} and {@link #y} allow for the walls. */
    boolean isExact() {
        return isExact;
    }

    int x() {
        return sumX;
    }

    int y() {
        return sumY;
    }

    /** How well a unit vector agrees with the bearing, from -1 to 1. */
    int agreement(int directionX, int directionY) {
        return (int) (Fixed.dot(sumX, sumY, directionX, directionY) / Math.max(Fixed.length(sumX, sumY), Fixed.ONE));
    }

    private void circle(int x, int y, int distance) {
        pull(angleTo(x, y) + orbit, Fixed.ONE);
        boolean isFar = !isWithin(x, y, distance + FAR);
        pull(angleTo(x, y), isWithin(x, y, distance) ? -Fixed.HALF : isFar ? Fixed.of(2) : Fixed.HALF);
    }

    private void avoidCrowds(int room) {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.isFoeOf(enemy, pilot) && isWithin(enemies.x[enemy], enemies.y[enemy], room)) {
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
