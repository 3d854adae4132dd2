package dev.rowlock.sim.profile;

import java.util.ArrayList;
import java.util.List;

/**
 * A named piece of a character: one small record, a row of slots or a list of records. Declare its fields in
 * order. Their cells must all have the same capacity, which is the number of slots or the longest list.
 */
public final class Part {
    final String name;
    final Shape shape;
    final List<Field> fields = new ArrayList<>();

    /** A record is a flag that says whether it is there, then its fields. */
    int recordLength = 1;

    /** Where the part starts in a sheet: a flag that says whether it is there, then its records. */
    int offset = -1;

    Part(String name, Shape shape) {
        this.name = name;
        this.shape = shape;
    }

    /** Declares a whole number from {@code min} to {@code max}. An older save that lacks it gets the one nearest 0. */
    public Field number(String fieldName, Cells cells, int min, int max) {
        return add(new Field(this, fieldName, cells, Field.Kind.NUMBER, min, max, List.of(), Field.REQUIRED));
    }

    /** Declares an index into {@code ids}. It is saved as the id, so content can be added and reordered. */
    public Field id(String fieldName, Cells cells, List<String> ids) {
        return add(new Field(this, fieldName, cells, Field.Kind.ID, 0, ids.size() - 1, ids, Field.REQUIRED));
    }

    /** Declares an {@link #id} that may be {@code none}. As the first field of a slot, that makes the slot empty. */
    public Field optionalId(String fieldName, Cells cells, List<String> ids, int none) {
        return add(new Field(this, fieldName, cells, Field.Kind.ID, 0, ids.size() - 1, ids, none));
    }

    /**
     * Declares a thing's own 64-bit id. No character enters with one that is in the match. It is never 0, except that
     * as the first field of a slot, 0 makes the slot empty.
     */
    public Field serial(String fieldName, Cells cells) {
        long none = fields.isEmpty() && shape != Shape.LIST ? 0 : Field.REQUIRED;
        return add(new Field(this, fieldName, cells, Field.Kind.SERIAL, 0, 0, List.of(), none));
    }

    int capacity() {
        return first().cells.capacity();
    }

    int length() {
        return 1 + capacity() * recordLength;
    }

    Field first() {
        return fields.get(0);
    }

    /** Whether the state has a record at this position for a pilot. */
    boolean isHeld(int pilot, int position) {
        Cells cells = first().cells;
        return position < cells.size(pilot) && !first().isNone(cells.get(pilot, position));
    }

    private Field add(Field field) {
        if (offset >= 0) {
            throw new IllegalStateException("The part " + name + " can be declared only before its Profile is made");
        }
        if (fields.stream().anyMatch(other -> other.name.equals(field.name))) {
            throw new IllegalArgumentException("The field " + name + "." + field.name + " is declared twice");
        }
        int expected = shape == Shape.SINGLE ? 1 : fields.isEmpty() ? field.cells.capacity() : capacity();
        if (field.cells.capacity() != expected) {
            throw new IllegalArgumentException(
                    "The cells of " + name + "." + field.name + " must have a capacity of " + expected);
        }
        fields.add(field);
        recordLength += field.kind.length;
        return field;
    }

    enum Shape {
        SINGLE,
        SLOTS,
        LIST
    }
}
