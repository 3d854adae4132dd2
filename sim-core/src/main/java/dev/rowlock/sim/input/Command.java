package dev.rowlock.sim.input;

import dev.rowlock.sim.input.CommandType.Field;
import dev.rowlock.sim.input.CommandType.ListField;
import dev.rowlock.sim.input.CommandType.Part;
import java.util.Objects;

/** The values of one command. Make it once with {@link CommandType#newCommand}, then fill and send it at will. */
public final class Command {
    /** The {@link #sender} of a command that the host issues on the match's behalf. */
    public static final int HOST = -1;

    private final CommandType type;
    private final Part[] parts;
    private final int[] cells;
    private int sender = HOST;

    Command(CommandType type) {
        this.type = type;
        parts = type.parts.toArray(Part[]::new);
        cells = new int[type.maxValues];
        for (Part part : parts) {
            if (!part.isList()) {
                cells[part.offset()] = Math.max(part.min(), Math.min(0, part.max()));
            }
        }
    }

    /** The kind of command that this is. */
    public CommandType type() {
        return type;
    }

    /** While the command is checked and applied: the pilot who sent it, or {@link #HOST}. */
    public int sender() {
        return sender;
    }

    /** A field's value. */
    public int get(Field field) {
        return cells[offsetOf(field.part)];
    }

    /** Sets a field to a value in its range, and returns this command. */
    public Command set(Field field, int value) {
        cells[offsetOf(field.part)] = requireInRange(field.part, value);
        return this;
    }

    /** The number of values in a list. */
    public int size(ListField list) {
        return cells[offsetOf(list.part)];
    }

    /** The value at a position of a list. */
    public int get(ListField list, int position) {
        return cells[list.part.offset() + 1 + Objects.checkIndex(position, size(list))];
    }

    /** Appends a value in the list's range, or returns false if the list is full. */
    public boolean add(ListField list, int value) {
        int size = size(list);
        if (size == list.part.listCapacity()) {
            return false;
        }
        cells[list.part.offset() + 1 + size] = requireInRange(list.part, value);
        cells[offsetOf(list.part)]++;
        return true;
    }

    /** Empties a list. */
    public void clear(ListField list) {
        cells[offsetOf(list.part)] = 0;
    }

    int packedLength() {
        int length = 0;
        for (Part part : parts) {
            length += usedCells(part);
        }
        return length;
    }

    /** Writes the parts in order, leaving out the unused end of each list. */
    void pack(int[] packed, int start) {
        int at = start;
        for (Part part : parts) {
            System.arraycopy(cells, part.offset(), packed, at, usedCells(part));
            at += usedCells(part);
        }
    }

    /** Reads what {@link #pack} wrote, and returns whether it was well formed and in range. */
    boolean unpack(int from, int[] packed, int start, int end) {
        sender = from;
        int at = start;
        for (Part part : parts) {
            if (at == end || (part.isList() && (packed[at] < 0 || packed[at] > part.listCapacity()))) {
                return false;
            }
            cells[part.offset()] = packed[at];
            int used = usedCells(part);
            if (used > end - at) {
                return false;
            }
            for (int i = part.isList() ? 1 : 0; i < used; i++) {
                if (!part.allows(packed[at + i])) {
                    return false;
                }
                cells[part.offset() + i] = packed[at + i];
            }
            at += used;
        }
        return at == end;
    }

    private int offsetOf(Part part) {
        if (part.index() >= parts.length || !Objects.equals(part, parts[part.index()])) {
            throw new IllegalArgumentException("The command " + type.name() + " has no field " + part.name());
        }
        return part.offset();
    }

    private int usedCells(Part part) {
        return part.isList() ? 1 + cells[part.offset()] : 1;
    }

    private int requireInRange(Part part, int value) {
        if (!part.allows(value)) {
            throw new IllegalArgumentException(type.name() + "." + part.name() + " must be from " + part.min() + " to "
                    + part.max() + ", not " + value);
        }
        return value;
    }
}
