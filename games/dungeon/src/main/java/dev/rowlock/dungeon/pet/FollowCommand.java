package dev.rowlock.dungeon.pet;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot chooses which of their pets follows them, anywhere and at any time. */
public final class FollowCommand extends CommandType {
    /** A kind of enemy, or {@link Menageries#NONE}. */
    public final Field kind;

    private final Menageries menageries;

    FollowCommand(Menageries menageries, int kinds) {
        super("choosePet", Sender.PILOT);
        this.menageries = menageries;
        kind = integer("kind", Menageries.NONE, kinds - 1);
    }

    @Override
    protected boolean isValid(Command command) {
        return command.get(kind) == Menageries.NONE || menageries.has(command.sender(), command.get(kind));
    }

    @Override
    protected void apply(Command command) {
        menageries.follower[command.sender()] = command.get(kind);
    }
}
