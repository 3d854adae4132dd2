package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The ways out of the place: one for each dungeon in the hub, and on a floor none until its boss is dead. */
public final class Portals extends DenseTable {
    /** The depth of a portal that leads to the hub. */
    public static final int HOME = 0;

    /** The depth of a portal that leads to the hub by way of the credits. */
    public static final int CREDITS = -1;

    private static final int CAPACITY = 16;

    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The floor that it leads to, {@link #HOME} or {@link #CREDITS}. */
    public final int[] depth = integer("depth");

    /** The dungeon that it leads into or out of, by its number in {@link Delve#dungeons}. */
    public final int[] dungeon;

    /** How near its centre a pilot must be to stand in it, in tiles. */
    public final int radius;

    private final Pilots pilots;

    Portals(State state, Pilots pilots, List<String> dungeonIds, int radius) {
        super(state, "portals", CAPACITY);
        this.pilots = pilots;
        this.radius = radius;
        dungeon = enumerated("dungeon", dungeonIds);
    }

    /** Whether a portal of this depth ends in the hub. */
    public static boolean isHomeward(int toDepth) {
        return toDepth <= HOME;
    }

    /** The row of a dungeon's portal, while the party is in the hub. */
    public static int into(int dungeonNumber) {
        return dungeonNumber;
    }

    /** Opens one until the party moves on, unless 16 are open already. */
    public void open(int atX, int atY, int dungeonNumber, int toDepth) {
        int portal = add();
        if (portal != NO_ROW) {
            x[portal] = atX;
            y[portal] = atY;
            dungeon[portal] = dungeonNumber;
            depth[portal] = toDepth;
        }
    }

    /** Whether a living pilot stands in a portal. */
    public boolean holds(int portal, int pilot) {
        return pilots.isAlive(pilot) && pilots.distanceSquared(pilot, x[portal], y[portal]) <= Fixed.square(radius);
    }

    /** How many living pilots stand in a portal. */
    public int crowd(int portal) {
        int count = 0;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            count += holds(portal, pilot) ? 1 : 0;
        }
        return count;
    }

    /** The portal with the most pilots in it, the first if several tie, or {@link #NO_ROW} if all are empty. */
    int favourite() {
        int favourite = NO_ROW;
        int most = 0;
        for (int portal = 0; portal < size(); portal++) {
            int crowd = crowd(portal);
            if (crowd > most) {
                most = crowd;
                favourite = portal;
            }
        }
        return favourite;
    }
}
