package dev.rowlock.dungeon.pilot;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** One row for each seat of the match. */
public final class Pilots extends FixedTable {
    /** The number of rows. */
    public static final int SEATS = Row.MAX_PILOTS;

    /** Stands for no pilot. */
    public static final int NOBODY = -1;

    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The height of the pilot's feet, and what that gains in each tick. */
    public final int[] z = fixed("z"), vz = fixed("vz");

    /** The direction that the pilot faces. */
    public final int[] aim = angle("aim");

    /** Health left; at zero the pilot is down. */
    public final int[] hp = integer("hp");

    /** While this is positive, bullets pass through. */
    public final int[] graceTicks = integer("graceTicks");

    /** What is left of the dash in progress, and of the wait for the next. */
    public final int[] dashTicks = integer("dashTicks"), dashCooldownTicks = integer("dashCooldownTicks");

    /** The wait before resuming from a pause can give grace again. */
    public final int[] resumeCooldownTicks = integer("resumeCooldownTicks");

    /** Earned in this run. The level follows from the experience. */
    public final int[] experience = integer("experience"), level = integer("level"), kills = integer("kills");

    /** The deepest of Delve's floors that the pilot has been on. */
    public final int[] bestDepth = integer("bestDepth");

    /** The numbers that all pilots share. */
    public final PilotSpec spec;

    /** What upgrades have made of each pilot. */
    public final Stats stats;

    /** What holds each pilot back. */
    public final Conditions conditions;

    /** Who is with the party, and who only watches. */
    public final Whereabouts whereabouts;

    final int[] dashHeading = angle("dashHeading");
    private final Roster roster;

    /** Declares the table, and those that go with it. */
    public Pilots(State state, Roster roster, PilotSpec spec) {
        super(state, "pilots", SEATS);
        this.roster = roster;
        this.spec = spec;
        stats = new Stats(state);
        conditions = new Conditions(state);
        whereabouts = new Whereabouts(state);
    }

    /** How far along x a seat arrives from the middle of the party, which stands in a ring of radius 1. */
    public static int arrivalX(int seat) {
        return Fixed.cos(Fixed.TURN * seat / SEATS);
    }

    /** The same along y. */
    public static int arrivalY(int seat) {
        return Fixed.sin(Fixed.TURN * seat / SEATS);
    }

    /** Whether someone is in the seat now, up or down. */
    public boolean isPresent(int pilot) {
        return roster.isPresent(pilot);
    }

    /** Whether a pilot has a body in the place, up or down. One who is away keeps it while they leave. */
    public boolean isOnStage(int pilot) {
        return !whereabouts.isWatching(pilot) && (isPresent(pilot) || whereabouts.leavingTicks[pilot] > 0);
    }

    /** Whether a pilot is on stage and not down. Only such pilots act, or are acted on. */
    public boolean isAlive(int pilot) {
        return hp[pilot] > 0 && isOnStage(pilot);
    }

    /** The number of pilots who are {@link #isAlive alive}. */
    public int livingCount() {
        return Integer.bitCount(living());
    }

    /** A bit for the seat of each pilot who {@link #isAlive is alive}. */
    public int living() {
        int seats = 0;
        for (int pilot = 0; pilot < SEATS; pilot++) {
            seats |= isAlive(pilot) ? 1 << pilot : 0;
        }
        return seats;
    }

    /** The living pilot nearest to a point, the lowest seat if several tie, or {@link #NOBODY}. */
    public int nearestLiving(int pointX, int pointY) {
        return nearestOf(living(), pointX, pointY);
    }

    /** The same among the seats whose bits are set. */
    public int nearestOf(int seats, int pointX, int pointY) {
        int nearest = NOBODY;
        long least = Long.MAX_VALUE;
        for (int rest = seats; rest != 0; rest &= rest - 1) {
            int pilot = Integer.numberOfTrailingZeros(rest);
            long distance = distanceSquared(pilot, pointX, pointY);
            if (distance < least) {
                least = distance;
                nearest = pilot;
            }
        }
        return nearest;
    }

    /** From a pilot's centre to a point, to compare with {@link Fixed#square}. */
    public long distanceSquared(int pilot, int pointX, int pointY) {
        return Fixed.lengthSquared(x[pilot] - pointX, y[pilot] - pointY);
    }

    /** Full health, from the level and the stats. */
    public int maxHp(int pilot) {
        int levelled = spec.health() + spec.healthPerLevel() * (level[pilot] - 1);
        return Scale.amount(levelled, stats.get(pilot, Stat.HEALTH));
    }

    /** Restores health up to the maximum. It does not raise a pilot who is down. */
    public void heal(int pilot, int amount) {
        if (amount > 0 && hp[pilot] > 0) {
            hp[pilot] = Math.min(hp[pilot] + amount, maxHp(pilot));
        }
    }

    /** Derives a pilot's stats again. Health that this adds is healed, and is lost only above the new maximum. */
    public void restat(int pilot) {
        int formerMaxHp = maxHp(pilot);
        stats.derive(pilot);
        hp[pilot] = Math.min(hp[pilot], maxHp(pilot));
        heal(pilot, maxHp(pilot) - formerMaxHp);
    }

    /** Stands a pilot on the ground at a point, at rest. */
    public void place(int pilot, int atX, int atY) {
        place(pilot, atX, atY, 0);
    }

    /** Puts a pilot at a point and a height, at rest. One that is below the ground comes up to it. */
    public void place(int pilot, int atX, int atY, int atZ) {
        x[pilot] = atX;
        y[pilot] = atY;
        z[pilot] = atZ;
        vz[pilot] = 0;
        dashTicks[pilot] = 0;
        conditions.clearRow(pilot);
    }

    /** Carries a pilot along a heading at the speed of a dash, whether or not theirs is ready. */
    public void rush(int pilot, int heading, int ticks) {
        dashHeading[pilot] = Fixed.wrapAngle(heading);
        dashTicks[pilot] = ticks;
    }

    /** Moves a pilot along the walls and whatever else is too high to step on. */
    public void slide(int pilot, int dx, int dy, Land land) {
        land.relief.slide(x, y, pilot, z[pilot], dx, dy, spec.drawnRadius(), Land.BOLD);
    }

    /** Tiles walked in a tick with the stick fully over. */
    public int stride(int pilot) {
        return Ticks.shareOf(Fixed.mul(spec.speed(), stats.get(pilot, Stat.MOVE_SPEED)));
    }
}
