package dev.rowlock.dungeon.pilot;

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

    /** The direction that the pilot faces. */
    public final int[] aim = angle("aim");

    /** Health left; at zero the pilot is down. */
    public final int[] hp = integer("hp");

    /** While this is positive, bullets pass through. */
    public final int[] graceTicks = integer("graceTicks");

    /** What is left of the dash in progress, and of the wait for the next. */
    public final int[] dashTicks = integer("dashTicks"), dashCooldownTicks = integer("dashCooldownTicks");

    /** The wait for the next shot. */
    public final int[] fireCooldownTicks = integer("fireCooldownTicks");

    /** Earned in this run. The level follows from the experience. */
    public final int[] experience = integer("experience"), level = integer("level"), kills = integer("kills");

    /** The numbers that all pilots share. */
    public final PilotSpec spec;

    /** What upgrades have made of each pilot. */
    public final Stats stats;

    final int[] dashHeading = angle("dashHeading");
    private final Roster roster;

    /** Declares the table, and that of the stats. */
    public Pilots(State state, Roster roster, PilotSpec spec) {
        super(state, "pilots", SEATS);
        this.roster = roster;
        this.spec = spec;
        stats = new Stats(state);
    }

    /** Whether someone is in the seat now, up or down. */
    public boolean isPresent(int pilot) {
        return roster.isPresent(pilot);
    }

    /** Whether a pilot is present and not down. Only such pilots act, or are acted on. */
    public boolean isAlive(int pilot) {
        return hp[pilot] > 0 && isPresent(pilot);
    }

    /** The number of pilots who are {@link #isAlive alive}. */
    public int livingCount() {
        int count = 0;
        for (int pilot = 0; pilot < SEATS; pilot++) {
            count += isAlive(pilot) ? 1 : 0;
        }
        return count;
    }

    /** The living pilot nearest to a point, the lowest seat if several tie, or {@link #NOBODY}. */
    public int nearestLiving(int pointX, int pointY) {
        int nearest = NOBODY;
        long least = Long.MAX_VALUE;
        for (int pilot = 0; pilot < SEATS; pilot++) {
            if (isAlive(pilot) && distanceSquared(pilot, pointX, pointY) < least) {
                least = distanceSquared(pilot, pointX, pointY);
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
        if (amount > 0 && isAlive(pilot)) {
            hp[pilot] = Math.min(hp[pilot] + amount, maxHp(pilot));
        }
    }

    /** Tiles walked in a tick with the stick fully over. */
    public int stride(int pilot) {
        return Ticks.shareOf(Fixed.mul(spec.speed(), stats.get(pilot, Stat.MOVE_SPEED)));
    }
}
