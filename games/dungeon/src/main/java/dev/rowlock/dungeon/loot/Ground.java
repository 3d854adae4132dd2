package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The items that lie in the party's place. They are lost when it moves on. */
public final class Ground extends Container {
    /** The highest cap, and room above it for guaranteed drops. */
    private static final int ROWS = 160;

    // Origins, in the order that they give way.
    private static final int MONSTER = 0, PILOT = 1, GUARANTEED = 2;
    private static final int RADIUS = Fixed.ratio(1, 4);

    /** Where it lies, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The only pilot who may take it, or {@link Pilots#NOBODY}. */
    public final int[] owner = integer("owner");

    /** Rises with each item that is laid down, so the oldest has the least. */
    public final int[] serial = integer("serial");

    /** Who put it down and has yet to step away from it, or {@link Pilots#NOBODY}. */
    final int[] leaver = integer("leaver");

    private final int[] origin = enumerated("origin", List.of("monster", "pilot", "guaranteed"));
    private final Global laid;
    private final Items items;
    private final Core core;
    private final int cap;

    Ground(Core core, Items items, int cap) {
        super(core.rules.state(), items, "ground", ROWS);
        this.items = items;
        this.cap = cap;
        this.core = core;
        laid = new Tally(core.rules.state()).laid;
    }

    /** How many items lie here. */
    public int count() {
        int count = 0;
        for (int row = 0; row < ROWS; row++) {
            count += holds(row) ? 1 : 0;
        }
        return count;
    }

    /** Whether so many lie here that a pilot cannot drop another. */
    public boolean isAtCap() {
        return count() >= cap;
    }

    /** Whether a row holds an item that a pilot would take by walking up to it, if they had room. */
    public boolean isOpenTo(int row, int pilot) {
        return holds(row) && (owner[row] == Pilots.NOBODY || owner[row] == pilot) && leaver[row] != pilot;
    }

    /** Whether a pilot put the item in a row down, and so has no wish to see it follow them. */
    public boolean wasPutDown(int row) {
        return origin[row] == PILOT;
    }

    /**
     * Makes a monster's drop, and returns its row. At the cap it replaces the oldest such drop, and if there is none
     * the result is {@link #NO_ROW}.
     */
    public int drop(int kind, int atX, int atY) {
        int row = isAtCap() ? oldest(MONSTER) : find(0, 0, ROWS);
        if (row != NO_ROW) {
            create(kind, row, MONSTER, atX, atY);
        }
        return row;
    }

    /** Makes an item whatever the cap, for one pilot or for {@link Pilots#NOBODY}, and returns its row. */
    public int guarantee(int kind, int atX, int atY, int forPilot) {
        int row = find(0, 0, ROWS);
        for (int yielding = MONSTER; row == NO_ROW; yielding++) {
            row = oldest(yielding);
        }
        create(kind, row, GUARANTEED, atX, atY);
        owner[row] = forPilot;
        return row;
    }

    /** Lays a pilot's item at a point for anyone to take, and returns its row, or {@link #NO_ROW} at the cap. */
    public int putDown(int pilot, Container from, int fromRow, int atX, int atY) {
        if (isAtCap()) {
            return NO_ROW;
        }
        int row = find(0, 0, ROWS);
        from.move(fromRow, this, row);
        lay(row, PILOT, atX, atY);
        leaver[row] = pilot;
        return row;
    }

    /** Slides an item some way, as far as the walls allow, unless that would leave it in lava or on an edge. */
    public void toss(int row, int heading, int distance) {
        int fromX = x[row];
        int fromY = y[row];
        core.stage.map.slide(x, y, row, Polar.x(heading, distance), Polar.y(heading, distance), RADIUS);
        if (!Leavings.isSafe(core, x[row], y[row])) {
            x[row] = fromX;
            y[row] = fromY;
        }
    }

    void sweep() {
        for (int row = 0; row < ROWS; row++) {
            clearRow(row);
        }
    }

    /** Removes what was left for a seat's former pilot. */
    void disown(int pilot) {
        for (int row = 0; row < ROWS; row++) {
            if (holds(row) && owner[row] == pilot) {
                clearRow(row);
            }
        }
    }

    private void create(int kind, int row, int from, int atX, int atY) {
        clearRow(row);
        items.create(kind, this, row);
        lay(row, from, atX, atY);
        Leavings.bringWithinReach(core, x, y, row);
    }

    private void lay(int row, int from, int atX, int atY) {
        laid.add(1);
        serial[row] = laid.get();
        origin[row] = from;
        x[row] = atX;
        y[row] = atY;
        owner[row] = Pilots.NOBODY;
        leaver[row] = Pilots.NOBODY;
    }

    private int oldest(int from) {
        int oldest = NO_ROW;
        for (int row = 0; row < ROWS; row++) {
            if (holds(row) && origin[row] == from && (oldest == NO_ROW || serial[row] < serial[oldest])) {
                oldest = row;
            }
        }
        return oldest;
    }

    private static final class Tally extends Globals {
        final Global laid = integer("laid");

        Tally(State state) {
            super(state, "groundTally");
        }
    }
}
