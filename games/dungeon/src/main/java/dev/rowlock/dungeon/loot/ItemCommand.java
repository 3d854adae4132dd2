package dev.rowlock.dungeon.loot;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/**
 * A pilot does something with one of their own items. It names the item as well as its place, so a late or repeated
 * command cannot act on the next one to lie there.
 */
@SuppressWarnings("this-escape") // The methods that declare fields are final, and keep no reference.
public abstract class ItemCommand extends CommandType {
    /** Where the item is. */
    protected final Pack from;

    private final Field place;
    private final Field item = handle("item");

    /** Declares the fields. */
    protected ItemCommand(String name, Pack from) {
        super(name, Sender.PILOT);
        this.from = from;
        place = integer("place", 0, from.places() - 1);
    }

    /** Fills in a command of this type for the item that is now in one of a pilot's places, and returns it. */
    public final Command of(Command command, int pilot, int fromPlace) {
        return command.set(place, fromPlace).set(item, tagOf(from.row(pilot, fromPlace)));
    }

    /** Whether a pilot could do it now, to the item in one of their places. */
    public final boolean isPossible(int pilot, int fromPlace) {
        int row = from.row(pilot, fromPlace);
        return from.holds(row) && allows(pilot, row);
    }

    /** Whether the rules let a pilot do it to the item in a row. Change nothing. */
    protected abstract boolean allows(int pilot, int row);

    /** Does it. */
    protected abstract void perform(int pilot, int row);

    @Override
    protected final boolean isValid(Command command) {
        return isPossible(command.sender(), command.get(place))
                && tagOf(from.row(command.sender(), command.get(place))) == command.get(item);
    }

    @Override
    protected final void apply(Command command) {
        perform(command.sender(), from.row(command.sender(), command.get(place)));
    }

    private int tagOf(int row) {
        return Long.hashCode(from.id[row]) & Integer.MAX_VALUE;
    }
}
