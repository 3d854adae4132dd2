package dev.rowlock.dungeon.gear;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot points one of the quickbar's keys at a weapon that they carry, or at nothing. */
public final class PointCommand extends CommandType {
    private final Field key = integer("key", 0, Quickbar.KEYS - 1);
    private final Field place;
    private final Quickbar quickbar;

    PointCommand(Quickbar quickbar) {
        super("pointQuickbar", Sender.PILOT);
        this.quickbar = quickbar;
        place = integer("place", Quickbar.NONE, quickbar.places() - 1);
    }

    /** Fills in a command of this type, with one of {@link Quickbar#places} or {@link Quickbar#NONE}, and returns it. */
    public Command of(Command command, int whichKey, int atPlace) {
        return command.set(key, whichKey).set(place, atPlace);
    }

    @Override
    protected void apply(Command command) {
        quickbar.point(command.sender(), command.get(key), command.get(place));
    }
}
