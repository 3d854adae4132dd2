package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/** Two rings of places that turn slowly round each pilot, for one skirmisher each. */
final class Slots {
    /** A skirmisher claims a slot from this near. */
    static final int CLAIM_RANGE = Fixed.of(8);

    private static final int PER_RING = 12;
    private static final int PER_PILOT = 2 * PER_RING;
    private static final int RING_GAP = Fixed.ratio(5, 4);
    private static final int MAX_DISTANCE = CLAIM_RANGE - RING_GAP - Fixed.HALF;
    private static final int TURN_PER_TICK = Fixed.TURN / (24 * Ticks.PER_SECOND);

    private final Rules rules;
    private final Enemies enemies;

    /** For each seat, a bit for each of its slots that is claimed. */
    @Derived
    private final int[] taken = new int[Pilots.SEATS];

    @Derived
    private boolean isCounted;

    Slots(Rules rules, Enemies enemies) {
        this.rules = rules;
        this.enemies = enemies;
    }

    void beginTick() {
        isCounted = false;
    }

    /** Keeps the enemy's slot round its target, or takes the nearest free one. Returns false if there is none. */
    boolean claim(int enemy) {
        int seat = enemies.target[enemy];
        if (enemies.slot[enemy] != 0 && (enemies.slot[enemy] - 1) / PER_PILOT == seat) {
            return true;
        }
        countClaims();
        int from = Fixed.HALF_TURN + enemies.bearing(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
        int best = -1;
        int leastCost = Integer.MAX_VALUE;
        for (int free = ~taken[seat] & ((1 << PER_PILOT) - 1); free != 0; free &= free - 1) {
            int place = Integer.numberOfTrailingZeros(free);
            int cost = place / PER_RING * Fixed.TURN + Math.abs(Fixed.angleDifference(from, angleOf(place)));
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
        }
        enemies.slot[enemy] = best < 0 ? 0 : 1 + seat * PER_PILOT + best;
        taken[seat] |= best < 0 ? 0 : 1 << best;
        return best >= 0;
    }

    /** The direction of an enemy's slot from its quarry. */
    int angle(int enemy) {
        return angleOf((enemies.slot[enemy] - 1) % PER_PILOT);
    }

    int distance(int enemy) {
        int ring = (enemies.slot[enemy] - 1) % PER_PILOT / PER_RING;
        return Math.min(enemies.spec(enemy).circleDistance(), MAX_DISTANCE) + ring * RING_GAP;
    }

    private int angleOf(int place) {
        int halfSteps = 2 * (place % PER_RING) + place / PER_RING;
        return Fixed.HALF_TURN * halfSteps / PER_RING + Fixed.wrapAngle(rules.tick()) * TURN_PER_TICK;
    }

    private void countClaims() {
        if (isCounted) {
            return;
        }
        isCounted = true;
        Arrays.fill(taken, 0);
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int slot = enemies.slot[enemy] - 1;
            if (slot >= 0) {
                taken[slot / PER_PILOT] |= 1 << (slot % PER_PILOT);
            }
        }
    }
}
