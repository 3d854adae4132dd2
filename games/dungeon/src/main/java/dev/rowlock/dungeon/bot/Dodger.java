package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sweep;

/** Tries eight ways and standing still against the bullets and strikes nearby, and takes the safest that suits the bearing. */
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
    private static final int LAVA_PROBES = 4;
    private static final int TICKS_PER_PROBE = 4;

    private final Pilots pilots;
    private final Shots shots;

    /** The enemies' bullets, or in Arena the pilots' shots. */
    private final Projectiles bullets;

    private final boolean isAmongRivals;
    private final Strikes strikes;

    private final Land land;
    private final int pilot;
    private final Foresight foresight;
    private final int[] threats;
    private int threatCount;
    private int moveX;
    private int moveY;

    Dodger(World world, int pilot, Foresight foresight) {
        this.foresight = foresight;
        this.pilot = pilot;
        pilots = world.pilots();
        shots = world.arsenal().shots;
        isAmongRivals = world.versus().isPresent();
        bullets = isAmongRivals ? shots : world.foes().bullets;
        strikes = world.foes().strikes;

        land = world.stage().land;
        threats = new int[bullets.capacity()];
    }

    void chooseMove(Bearing bearing) {
        findThreats();
        if (bearing.isExact() && attackDanger(bearing.x(), bearing.y()) == 0) {
            moveX = bearing.x();
            moveY = bearing.y();
            return;
        }
        long leastCost = Long.MAX_VALUE;
        for (int candidate = 0; candidate <= STAND_STILL; candidate++) {
            int x = directionX(candidate);
            int y = directionY(candidate);
            long cost = wallDanger(x, y) + lavaDanger(x, y) + attackDanger(x, y) - bearing.agreement(x, y);
            if (cost < leastCost) {
                leastCost = cost;
                moveX = x;
                moveY = y;
            }
        }
    }

    int moveX() {
        return moveX;
    }

    int moveY() {
        return moveY;
    }

    /** Whether even the chosen move is about to be hit. */
    boolean needsDash() {
        int dx = Fixed.mul(moveX(), pilots.stride(pilot));
        int dy = Fixed.mul(moveY(), pilots.stride(pilot));
        for (int i = 0; i < threatCount; i++) {
            if (contact(threats[i], dx, dy, DASH_WITHIN_TICKS, 0) != Sweep.MISS) {
                return moveX != 0 || moveY != 0;
            }
        }
        return false;
    }

    private void findThreats() {
        threatCount = 0;
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            if (Fixed.lengthSquared(offsetX(bullet), offsetY(bullet)) < Fixed.square(WATCH_RADIUS) && canHurt(bullet)) {
                threats[threatCount++] = bullet;
            }
        }
    }

    /** One that climbs or dives may yet come to the pilot's storey. */
    private boolean canHurt(int bullet) {
        return !(isAmongRivals && shots.pilot[bullet] == pilot)
                && (bullets.vz[bullet] != 0 || Land.meets(bullets.z[bullet], foresight.footing()));
    }

    private int wallDanger(int directionX, int directionY) {
        int dx = Fixed.mul(directionX, pilots.stride(pilot));
        int dy = Fixed.mul(directionY, pilots.stride(pilot));
        int wallFraction = land.sweep(
                foresight.x(),
                foresight.y(),
                foresight.footing() + Land.LEDGE,
                dx * LOOK_AHEAD_TICKS,
                dy * LOOK_AHEAD_TICKS,
                0,
                pilots.spec.hitRadius());
        return cost(wallFraction, WALL_NOW_COST);
    }

    /** The more of the way lies in lava, the worse, so that a bot in it takes the shortest way out. */
    private int lavaDanger(int directionX, int directionY) {
        int danger = 0;
        for (int probe = 1; probe <= LAVA_PROBES && !land.isFlat(); probe++) {
            int distance = probe * TICKS_PER_PROBE * pilots.stride(pilot);
            int x = foresight.x() + Fixed.mul(directionX, distance);
            int y = foresight.y() + Fixed.mul(directionY, distance);
            danger += land.materialUnder(x, y, foresight.footing()) == Land.LAVA ? HIT_NOW_COST / probe : 0;
        }
        return danger;
    }

    private long attackDanger(int directionX, int directionY) {
        int dx = Fixed.mul(directionX, pilots.stride(pilot));
        int dy = Fixed.mul(directionY, pilots.stride(pilot));
        long danger = strikeDanger(dx, dy);
        for (int i = 0; i < threatCount; i++) {
            danger += cost(contact(threats[i], dx, dy, LOOK_AHEAD_TICKS, SAFETY_MARGIN), HIT_NOW_COST);
        }
        return danger;
    }

    /** The deeper inside a mark the pilot would be as it lands, the worse, so that there is always a way that helps. */
    private long strikeDanger(int dx, int dy) {
        long danger = 0;
        for (int strike = 0; strike < strikes.size(); strike++) {
            int ticks = Fixed.clamp(strikes.ticksLeft[strike] - foresight.delayTicks(), 0, LOOK_AHEAD_TICKS);
            int reach = strikes.radius[strike] + 2 * SAFETY_MARGIN;
            long distanceSquared =
                    foresight.distanceSquared(strikes.x[strike] - dx * ticks, strikes.y[strike] - dy * ticks);
            if (distanceSquared < Fixed.square(reach) && Land.meets(strikes.z[strike], foresight.footing())) {
                danger += HIT_NOW_COST - Fixed.mulDiv(HIT_NOW_COST / 2, (int) Fixed.floorSqrt(distanceSquared), reach);
            }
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
