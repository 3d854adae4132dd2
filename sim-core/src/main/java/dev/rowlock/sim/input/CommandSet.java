package dev.rowlock.sim.input;

import dev.rowlock.sim.input.CommandType.Part;
import dev.rowlock.sim.input.CommandType.Sender;
import java.util.ArrayList;
import java.util.List;

/** The commands that a simulation understands, numbered in the order declared. */
public final class CommandSet {
    private static final int MAX_TYPES = 256;

    // One of each type, to unpack into.
    private final List<Command> scratch = new ArrayList<>();

    /** An empty set. */
    public CommandSet() {}

    /** Gives a type the next number. */
    public void declare(CommandType type) {
        if (type.index >= 0 || names().contains(type.name())) {
            throw new IllegalArgumentException(
                    "The command " + type.name() + " is declared twice, or shared between simulations");
        }
        if (scratch.size() == MAX_TYPES) {
            throw new IllegalArgumentException("A game can declare at most " + MAX_TYPES + " commands");
        }
        type.index = scratch.size();
        scratch.add(type.newCommand());
    }

    /** The name of each type, by its number. */
    public List<String> names() {
        return scratch.stream().map(command -> command.type().name()).toList();
    }

    /** Whether a type is declared here, and for the host to send. */
    public boolean isHostCommand(CommandType type) {
        return type.sender == Sender.HOST && names().contains(type.name());
    }

    /** The most values that any one command from a sender can have. */
    public int maxValues(Sender sender) {
        return scratch.stream()
                .filter(command -> command.type().sender == sender)
                .mapToInt(command -> command.type().maxValues)
                .max()
                .orElse(0);
    }

    /** Each command's name, sender and parts, by type number. */
    public List<String> declarations() {
        return scratch.stream()
                .map(Command::type)
                .map(type -> type.name() + " from " + type.sender
                        + type.parts.stream().map(Part::signature).toList())
                .toList();
    }

    /** Text that differs whenever two sets would read the same command differently. */
    public String signature() {
        return declarations().toString();
    }

    /** Applies one command of a list if it is well formed, allowed from its sender and valid, or returns false. */
    public boolean apply(CommandList list, int index) {
        int number = list.type(index);
        if (number < 0 || number >= scratch.size()) {
            return false;
        }
        Command command = scratch.get(number);
        CommandType type = command.type();
        Sender sender = list.sender(index) == Command.HOST ? Sender.HOST : Sender.PILOT;
        if (sender != type.sender || !list.unpack(index, command) || !type.isValid(command)) {
            return false;
        }
        type.apply(command);
        return true;
    }
}
