package dev.rowlock.sim.input;

import java.util.Objects;

/** A bounded sequence of packed commands: a type, a sender and some integers each. Reading it needs no game. */
public final class CommandList {
    /** The most commands in one list. */
    public static final int MAX_COMMANDS = 64;

    /** The most values in one list, over all its commands. */
    public static final int MAX_VALUES = 2 * CommandType.MAX_VALUES;

    private final int[] types = new int[MAX_COMMANDS];
    private final int[] senders = new int[MAX_COMMANDS];
    private final int[] starts = new int[MAX_COMMANDS + 1];
    private final int[] values = new int[MAX_VALUES];
    private int size;

    /** An empty list. */
    public CommandList() {}

    /** The number of commands. */
    public int size() {
        return size;
    }

    /** A command's type, as its position among the game's declared commands. */
    public int type(int command) {
        return types[Objects.checkIndex(command, size)];
    }

    /** The pilot who sent a command, or {@link Command#HOST}. */
    public int sender(int command) {
        return senders[Objects.checkIndex(command, size)];
    }

    /** The number of values in a command. */
    public int length(int command) {
        return starts[Objects.checkIndex(command, size) + 1] - starts[command];
    }

    /** One of a command's values. */
    public int value(int command, int position) {
        return values[starts[command] + Objects.checkIndex(position, length(command))];
    }

    /** Replaces one of a command's values. */
    public void setValue(int command, int position, int value) {
        values[starts[command] + Objects.checkIndex(position, length(command))] = value;
    }

    /** Appends a command whose values the caller then sets, or returns false if there is no room. */
    public boolean add(int type, int sender, int length) {
        if (size == MAX_COMMANDS || length < 0 || length > MAX_VALUES - starts[size]) {
            return false;
        }
        types[size] = type;
        senders[size] = sender;
        starts[size + 1] = starts[size] + length;
        size++;
        return true;
    }

    /** Appends a copy of a command, or returns false if there is no room. */
    public boolean add(Command command, int sender) {
        if (command.type().index < 0) {
            throw new IllegalArgumentException(
                    "The command " + command.type().name() + " was never passed to Rules.command");
        }
        if (!add(command.type().index, sender, command.packedLength())) {
            return false;
        }
        command.pack(values, starts[size - 1]);
        return true;
    }

    /** Removes every command. */
    public void clear() {
        size = 0;
    }

    boolean unpack(int command, Command into) {
        return into.unpack(senders[command], values, starts[command], starts[command + 1]);
    }
}
