package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;

/** Tries eight ways and standing still against the bullets nearby, and takes the safest that suits the bearing. */
final class Dodger {
    private static final int DIRECTIONS = 8;
    private static final int STAND_STILL = DIRECTIONS;
    private static final int LOOK_AHEAD_TICKS = 30;
    private static final int DASH_WITHIN_TICKS = 10;
    private static final int WATCH_RADIUS = Fixed.of(7);
    private static final int SAFETY_MARGIN = Fixed.ratio(1, 5);

    // Costs are on the scale of the bearing's agreement, so any likely hit outweighs it.
    private static final int HIT_NOW_COST = Fixed.of(12);
    private static final int WALL_NOW_COST = Fixed.of(6);

    private final Pilots pilots;
    private final Bullets bullets;
    private final TileMap map;
    private final int pilot;
    private final Foresight foresight;
    private final int[] threats;
    private int threatCount;
    private int move = STAND_STILL;

    Dodger(World world, int pilot, Foresight foresight) {
        this.foresight = foresight;
        this.pilot = pilot;
        pilots = world.pilots();
        bullets = world.bullets();
        map = world.map();
        threats = new int[bullets.capacity()];
    }

    void chooseMove(Bearing bearing) {
        findThreats();
        long leastCost = Long.MAX_VALUE;
        for (int candidate = 0; candidate <= STAND_STILL; candidate++) {
            long cost = danger(candidate) - bearing.agreement(directionX(candidate), directionY(candidate));
            if (cost < leastCost) {
                leastCost = cost;
                move = candidate;
            }
        }
    }

    int moveX() {
        return directionX(move);
    }

    int moveY() {
        return directionY(move);
    }

    /** Whether even the chosen move is about to be hit. */
    boolean needsDash() {
        int dx = Fixed.mul(moveX(), pilots.stride(pilot));
        int dy = Fixed.mul(moveY(), pilots.stride(pilot));
        for (int i = 0; i < threatCount; i++) {
            if (contact(threats[i], dx, dy, DASH_WITHIN_TICKS, 0) != Sweep.MISS) {
                return move != STAND_STILL;
            }
        }
        return false;
    }

    private void findThreats() {
        threatCount = 0;
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            if (Fixed.lengthSquared(offsetX(bullet), offsetY(bullet)) < Fixed.square(WATCH_RADIUS)) {
                threats[threatCount++] = bullet;
            }
        }
    }

    private long danger(int candidate) {
        int dx = Fixed.mul(directionX(candidate), pilots.stride(pilot));
        int dy = Fixed.mul(directionY(candidate), pilots.stride(pilot));
        int wallFraction = map.sweep(
                foresight.x(), foresight.y(), dx * LOOK_AHEAD_TICKS, dy * LOOK_AHEAD_TICKS, pilots.spec.hitRadius());
        long danger = cost(wallFraction, WALL_NOW_COST);
        for (int i = 0; i < threatCount; i++) {
            danger += cost(contact(threats[i], dx, dy, LOOK_AHEAD_TICKS, SAFETY_MARGIN), HIT_NOW_COST);
        }
        return danger;
    }

    /** How far into the coming ticks a bullet meets the pilot, who moves by (dx, dy) in each, or a miss. */
    private int contact(int bullet, int dx, int dy, int ticks, int margin) {
        int closingX = (bullets.vx[bullet] - dx) * ticks;
        int closingY = (bullets.vy[bullet] - dy) * ticks;
        int radii = bullets.radius[bullet] + pilots.spec.hitRadius() + margin;
        return Sweep.circle(offsetX(bullet), offsetY(bullet), closingX, closingY, 0, 0, radii);
    }

    /** Where a bullet will be, from the pilot, when the move takes effect. */
    private int offsetX(int bullet) {
        return bullets.x[bullet] + bullets.vx[bullet] * foresight.delayTicks() - foresight.x();
    }

    private int offsetY(int bullet) {
        return bullets.y[bullet] + bullets.vy[bullet] * foresight.delayTicks() - foresight.y();
    }

    /** The sooner a collision, the more it costs: a later one leaves time to think again. */
    private static int cost(int fraction, int costNow) {
        return fraction == Sweep.MISS ? 0 : Fixed.mul(costNow, Fixed.ONE - fraction);
    }

    private static int directionX(int move) {
        return move == STAND_STILL ? 0 : Fixed.cos(Fixed.TURN * move / DIRECTIONS);
    }

    private static int directionY(int move) {
        return move == STAND_STILL ? 0 : Fixed.sin(Fixed.TURN * move / DIRECTIONS);
    }
}
