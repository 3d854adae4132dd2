package dev.rowlock.sim;

import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.List;

/** Who sits in each of a match's eight seats. It is declared state, and changes only by rows. */
public final class Roster extends FixedTable {
    /** The most code points in a pilot's name. */
    public static final int MAX_NAME_LENGTH = 20;

    static final int EMPTY = 0;
    static final int PRESENT = 1;
    static final int AWAY = 2;

    final int[] status = enumerated("status", List.of("empty", "present", "away"));
    final long[] identity = bits("identity");
    final RowLists name = list("name", ColumnType.INTEGER, MAX_NAME_LENGTH);
    final long[] input = bits("input");
    final int[] lastPress = integer("lastPress");
    final int[] lastCommand = integer("lastCommand");
    final int[] refusedCommands = integer("refusedCommands");
    final int[] era = integer("era");

    Roster(State state) {
        super(state, "roster", Row.MAX_PILOTS);
    }

    /** Whether a pilot has joined and not left. */
    public boolean isPresent(int pilot) {
        return status[pilot] == PRESENT;
    }

    /** Whether a pilot has quit, crashed or lost the link. The seat is kept for their return. */
    public boolean isAway(int pilot) {
        return status[pilot] == AWAY;
    }

    /** Whether a seat was last taken by the player with this identity. */
    public boolean belongsTo(int pilot, long playerIdentity) {
        return status[pilot] != EMPTY && identity[pilot] == playerIdentity;
    }

    /** The number of pilots who are present. */
    public int presentCount() {
        int count = 0;
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            count += isPresent(pilot) ? 1 : 0;
        }
        return count;
    }

    /** A pilot's name, free of control characters; empty for an empty seat. It allocates, so rules must not ask. */
    public String name(int pilot) {
        return appendName(pilot, new StringBuilder()).toString();
    }

    /** Appends a pilot's name to the text, and returns the text. A presenter can do this in every frame. */
    public StringBuilder appendName(int pilot, StringBuilder text) {
        for (int i = 0; i < name.size(pilot); i++) {
            // A join is checked, but a snapshot may hold anything.
            text.appendCodePoint(PlainText.of(name.get(pilot, i)));
        }
        return text;
    }

    /** The number of a pilot's last applied press. They count from 1, so this is also how many applied. */
    public int lastPress(int pilot) {
        return lastPress[pilot];
    }

    /** The number of a pilot's last command that a row carried, valid or not. */
    public int lastCommand(int pilot) {
        return lastCommand[pilot];
    }

    /** How many of a pilot's commands failed their checks. */
    public int refusedCommands(int pilot) {
        return refusedCommands[pilot];
    }

    /** A number that rises whenever a pilot's presses and commands still on their way are to be discarded. */
    public int era(int pilot) {
        return era[pilot];
    }

    /** Discards every press and command still on its way. Rules call this when they start a new run. */
    public void discardPendingInput() {
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            era[pilot]++;
        }
    }
}
