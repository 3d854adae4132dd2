package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * Works out where a bot will be when what it decides now takes effect. Nobody tells a bot its delay, so this finds the
 * one at which its past moves best match those that the world has been applying.
 */
final class Foresight {
    private static final int MAX_DELAY_TICKS = 31;
    private static final int REMEMBERED_TICKS = MAX_DELAY_TICKS + 1;

    /** Mismatches fade by 1/64 a tick, so the estimate follows a link that changes. */
    private static final int FADE_SHIFT = 6;

    private final World world;
    private final Pilots pilots;
    private final int pilot;

    // By age: index 0 is the move wished for the latest tick.
    private final int[] wishedX = new int[REMEMBERED_TICKS];
    private final int[] wishedY = new int[REMEMBERED_TICKS];
    private final int[] mismatches = new int[REMEMBERED_TICKS];
    // The place, as columns of one row for the land to slide.
    private final int[] x = new int[1];
    private final int[] y = new int[1];
    private int z;
    private int delayTicks;

    Foresight(World world, int pilot) {
        this.world = world;
        this.pilot = pilot;
        pilots = world.pilots();
    }

    /** Notes that the world has moved on by some ticks, through which the bot wished for this move. */
    void observe(int ticks, int moveX, int moveY) {
        int passed = Math.min(ticks, REMEMBERED_TICKS);
        remember(wishedX, passed, moveX);
        remember(wishedY, passed, moveY);
        int appliedX = Integer.signum(world.controls().moveX.get(pilot));
        int appliedY = Integer.signum(world.controls().moveY.get(pilot));
        for (int age = 0; age < REMEMBERED_TICKS; age++) {
            boolean matches = Integer.signum(wishedX[age]) == appliedX && Integer.signum(wishedY[age]) == appliedY;
            mismatches[age] += (matches ? 0 : Fixed.ONE) - (mismatches[age] >> FADE_SHIFT);
        }
    }

    /** Renews the delay and the place. */
    void predict() {
        delayTicks = 0;
        for (int age = 1; age < REMEMBERED_TICKS; age++) {
            delayTicks = mismatches[age] < mismatches[delayTicks] ? age : delayTicks;
        }
        x[0] = pilots.x[pilot];
        y[0] = pilots.y[pilot];
        z = pilots.z[pilot];
        if (world.stage().land.isFlat()) {
            glide();
        } else {
            clamber(world.stage().land);
        }
    }

    private void clamber(Land land) {
        int stride = pilots.stride(pilot);
        for (int age = delayTicks - 1; age >= 0; age--) {
            int dx = Fixed.mul(wishedX[age], stride);
            int dy = Fixed.mul(wishedY[age], stride);
            land.relief.slide(x, y, 0, z, dx, dy, pilots.spec.drawnRadius(), Land.BOLD);
            int footing = land.footing(x[0], y[0], z);
            z = z - footing <= Land.STEP ? footing : z;
        }
    }

    private void glide() {
        int dx = pendingMove(wishedX);
        int dy = pendingMove(wishedY);
        int wallFraction = world.map().sweep(pilots.x[pilot], pilots.y[pilot], dx, dy, pilots.spec.hitRadius());
        x[0] += Fixed.mul(dx, Math.min(wallFraction, Fixed.ONE));
        y[0] += Fixed.mul(dy, Math.min(wallFraction, Fixed.ONE));
    }

    int delayTicks() {
        return delayTicks;
    }

    /** How far the bot walks in a tick. */
    int stride() {
        return pilots.stride(pilot);
    }

    int x() {
        return x[0];
    }

    int y() {
        return y[0];
    }

    /** The z of what it will stand on or be over. */
    int footing() {
        return world.stage().land.footing(x[0], y[0], z);
    }

    int z() {
        return z;
    }

    long distanceSquared(int toX, int toY) {
        return Fixed.lengthSquared(toX - x[0], toY - y[0]);
    }

    private int pendingMove(int[] wished) {
        int sum = 0;
        for (int age = 0; age < delayTicks; age++) {
            sum += wished[age];
        }
        return Fixed.mul(sum, pilots.stride(pilot));
    }

    private static void remember(int[] byAge, int ticks, int move) {
        System.arraycopy(byAge, 0, byAge, ticks, byAge.length - ticks);
        Arrays.fill(byAge, 0, ticks, move);
    }
}
