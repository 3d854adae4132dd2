package dev.rowlock.dungeon.hull;

import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot changes to another hull. */
public final class RefitCommand extends CommandType {
    /** Its number in {@link Fleet#kinds}. */
    public final Field hull;

    private final Fleet fleet;
    private final EventType refitted;

    RefitCommand(Fleet fleet, EventType refitted) {
        super("refit", Sender.PILOT);
        this.fleet = fleet;
        this.refitted = refitted;
        hull = integer("hull", 0, fleet.kinds.size() - 1);
    }

    @Override
    protected boolean isValid(Command command) {
        return fleet.canRefit(command.sender()) && command.get(hull) != fleet.hull[command.sender()];
    }

    @Override
    protected void apply(Command command) {
        fleet.hull[command.sender()] = command.get(hull);
        fleet.restatKeepingShare(command.sender());
        refitted.emit(command.sender());
    }
}
