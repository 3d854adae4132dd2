package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import java.util.Objects;
import java.util.function.Predicate;

/** A container in which each pilot has the same number of places. */
public final class Pack extends Container implements Receiver {
    private final Items items;
    private final int places;
    private final Predicate<ItemSpec> takes;

    /** Declares the table, for the kinds of item that it takes. A new pilot's places are empty. */
    public Pack(Core core, Items items, String name, int places, Predicate<ItemSpec> takes) {
        super(core.rules.state(), items, name, Pilots.SEATS * places);
        this.items = items;
        this.places = places;
        this.takes = takes;
        core.enrolment.onEnrol(this::empty);
    }

    /** How many each pilot has. */
    public int places() {
        return places;
    }

    /** The row of one of a pilot's places: {@code pilot * places() + place}. */
    public int row(int pilot, int place) {
        return pilot * places + Objects.checkIndex(place, places);
    }

    /** Whether a kind of item belongs in it. */
    public boolean isFor(int itemKind) {
        return takes.test(items.kinds.get(itemKind));
    }

    /** Which of a pilot's places holds the item with an id, or -1. */
    public int placeOf(int pilot, long itemId) {
        int row = itemId == 0 ? NO_ROW : find(itemId, pilot * places, (pilot + 1) * places);
        return row == NO_ROW ? -1 : row - pilot * places;
    }

    /** How many of a pilot's places are full. */
    public int count(int pilot) {
        int count = 0;
        for (int place = 0; place < places; place++) {
            count += holds(row(pilot, place)) ? 1 : 0;
        }
        return count;
    }

    /** Whether any of a pilot's places is empty. */
    public boolean hasRoom(int pilot) {
        return firstEmptyRow(pilot) != NO_ROW;
    }

    /** Puts the item in the pilot's first empty place, if it belongs here. */
    @Override
    public boolean receive(int pilot, Container from, int row) {
        int toRow = isFor(from.kind[row]) ? firstEmptyRow(pilot) : NO_ROW;
        if (toRow != NO_ROW) {
            from.move(row, this, toRow);
        }
        return toRow != NO_ROW;
    }

    private int firstEmptyRow(int pilot) {
        return find(0, pilot * places, (pilot + 1) * places);
    }

    private void empty(int pilot) {
        for (int place = 0; place < places; place++) {
            clearRow(row(pilot, place));
        }
    }
}
