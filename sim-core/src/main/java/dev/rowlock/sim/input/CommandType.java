package dev.rowlock.sim.input;

import java.util.ArrayList;
import java.util.List;

/**
 * A kind of command: its fields, who may send it, when it is valid and what it does. Every peer runs
 * the same checks on the same state, so a command from a modified client is refused everywhere.
 *
 * <pre>{@code
 * final class Move extends CommandType {
 *     final Field x = fixed("x"), y = fixed("y");
 *     final ListField units = handles("units", 500);
 *
 *     Move() { super("move", Sender.PILOT); }
 *
 *     protected void apply(Command command) { ... command.get(x) ... }
 * }
 * }</pre>
 */
public abstract class CommandType {
    /** The most values in one command, counting each list at its capacity plus one. */
    public static final int MAX_VALUES = 8192;

    final Sender sender;
    final List<Part> parts = new ArrayList<>();
    int maxValues;
    int index = -1;

    private final String name;

    /** Starts the declaration. Pass the finished type to {@code Rules.command}. */
    protected CommandType(String name, Sender sender) {
        this.name = name;
        this.sender = sender;
    }

    /** The name that reports show. */
    public final String name() {
        return name;
    }

    /** Who may send it. */
    public final Sender sender() {
        return sender;
    }

    /** Its single values, in declared order, for tools that make up commands. */
    public final List<Field> fields() {
        return parts.stream().filter(part -> !part.isList()).map(Field::new).toList();
    }

    /** Its lists, in declared order. */
    public final List<ListField> lists() {
        return parts.stream().filter(Part::isList).map(ListField::new).toList();
    }

    /** A reusable command of this type, with empty lists and each field at the value in its range nearest zero. */
    public final Command newCommand() {
        return new Command(this);
    }

    /**
     * Catches a command that is about to be sent by the wrong side, and would be refused in silence.
     *
     * @throws IllegalArgumentException unless this type was declared for that sender
     */
    public final void requireSender(Sender actual) {
        if (actual != sender) {
            throw new IllegalArgumentException("The command " + name
                    + (sender == Sender.HOST ? " is the host's; use Match.issue" : " is a pilot's; use Intent.send"));
        }
    }

    /** Whether the state allows this command from its sender. Fields are already within range. Change nothing. */
    protected boolean isValid(Command command) {
        return true;
    }

    /** Carries out a valid command. It is simulation code, and must not keep the command. */
    protected abstract void apply(Command command);

    /** Declares an integer from {@code min} to {@code max}, both included. */
    protected final Field integer(String name, int min, int max) {
        return new Field(addPart(name, 0, min, max));
    }

    /** Declares a Q16.16 number. */
    protected final Field fixed(String name) {
        return integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Declares a handle or an id, which may well be stale by the time it is applied. */
    protected final Field handle(String name) {
        return integer(name, 0, Integer.MAX_VALUE);
    }

    /** Declares a list of up to {@code capacity} integers, each from {@code min} to {@code max}. */
    protected final ListField integers(String name, int capacity, int min, int max) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The list " + name + " needs a capacity of at least 1");
        }
        return new ListField(addPart(name, capacity, min, max));
    }

    /** Declares a list of up to {@code capacity} handles or ids. */
    protected final ListField handles(String name, int capacity) {
        return integers(name, capacity, 0, Integer.MAX_VALUE);
    }

    private Part addPart(String partName, int listCapacity, int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("The field " + partName + " has an empty range");
        }
        if (listCapacity >= MAX_VALUES - maxValues) {
            throw new IllegalArgumentException("The command " + name + " would pass " + MAX_VALUES + " values");
        }
        var part = new Part(partName, parts.size(), maxValues, listCapacity, min, max);
        parts.add(part);
        maxValues += listCapacity + 1;
        return part;
    }

    /** Who may send a command. */
    public enum Sender {
        /** Any pilot who is present. */
        PILOT,
        /** Only the host, on the match's behalf. */
        HOST
    }

    /** Names one value of a command. */
    public static final class Field {
        final Part part;

        private Field(Part part) {
            this.part = part;
        }

        /** The least value allowed. */
        public int min() {
            return part.min();
        }

        /** The greatest value allowed. */
        public int max() {
            return part.max();
        }
    }

    /** Names one bounded list of a command. */
    public static final class ListField {
        final Part part;

        private ListField(Part part) {
            this.part = part;
        }

        /** The most values that the list holds. */
        public int capacity() {
            return part.listCapacity();
        }

        /** The least value allowed. */
        public int min() {
            return part.min();
        }

        /** The greatest value allowed. */
        public int max() {
            return part.max();
        }
    }

    /** A field or list. The cell at {@code offset} is a field's value, or a list's size with its values after. */
    record Part(String name, int index, int offset, int listCapacity, int min, int max) {
        boolean isList() {
            return listCapacity > 0;
        }

        boolean allows(int value) {
            return value >= min && value <= max;
        }

        String signature() {
            return name + "[" + listCapacity + "] " + min + ".." + max;
        }
    }
}
