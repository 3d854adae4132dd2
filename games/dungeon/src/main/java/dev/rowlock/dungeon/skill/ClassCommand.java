package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.hull.Fleet;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot changes class, wherever they could change hulls. Their energy and cooldowns stay as they are. */
public final class ClassCommand extends CommandType {
    /** Its number in {@link Vocations#kinds}. */
    public final Field kind;

    private final Vocations vocations;
    private final Fleet fleet;
    private final EventType chosen;

    ClassCommand(Vocations vocations, Fleet fleet, EventType chosen) {
        super("chooseClass", Sender.PILOT);
        this.vocations = vocations;
        this.fleet = fleet;
        this.chosen = chosen;
        kind = integer("class", 0, vocations.kinds.size() - 1);
    }

    @Override
    protected boolean isValid(Command command) {
        return fleet.canRefit(command.sender()) && command.get(kind) != vocations.kind[command.sender()];
    }

    @Override
    protected void apply(Command command) {
        vocations.kind[command.sender()] = command.get(kind);
        fleet.restatKeepingShare(command.sender());
        chosen.emit(command.sender());
    }
}
