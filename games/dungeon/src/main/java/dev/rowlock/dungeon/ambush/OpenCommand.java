package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.site.Prize;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.state.Table;

/**
 * A pilot opens the chest that they stand at. A mimic pays like any other, and bides its time. Finding no chest is no
 * fault, since a friend may have been quicker.
 */
public final class OpenCommand extends CommandType {
    private final Chests chests;
    private final Gear gear;
    private final Prize prize;
    private final EventType opened;

    OpenCommand(Chests chests, Gear gear, Prize prize, EventType opened) {
        super("openChest", Sender.PILOT);
        this.chests = chests;
        this.gear = gear;
        this.prize = prize;
        this.opened = opened;
    }

    @Override
    protected void apply(Command command) {
        int chest = chests.within(command.sender());
        if (chest != Table.NO_ROW) {
            chests.opened[chest] = 1;
            opened.emit(chests.id[chest], chests.x[chest], chests.y[chest]);
            prize.pay(gear, chests.x[chest], chests.y[chest]);
        }
    }
}
