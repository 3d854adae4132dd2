package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** The Drone Bay: a pilot changes drones at any time. Outside the hub the new one must charge from nothing. */
public final class SwapCommand extends CommandType {
    /** Its number in {@link Bays#kinds}. */
    public final Field drone;

    private final Bays bays;
    private final Stage stage;
    private final EventType swapped;

    SwapCommand(Bays bays, Stage stage, EventType swapped) {
        super("swapDrone", Sender.PILOT);
        this.bays = bays;
        this.stage = stage;
        this.swapped = swapped;
        drone = integer("drone", 0, bays.kinds.size() - 1);
    }

    @Override
    protected boolean isValid(Command command) {
        return command.get(drone) != bays.kind[command.sender()];
    }

    @Override
    protected void apply(Command command) {
        int pilot = command.sender();
        bays.kind[pilot] = command.get(drone);
        bays.chargeTicksLeft[pilot] = stage.isHub() ? 0 : bays.spec(pilot).chargeTicks();
        swapped.emit(pilot);
    }
}
