package example.skirmish.rules;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.math.Fixed;

/** The order to march a selection to a point, in ranks, at once or after the orders that it already has. */
public final class March extends CommandType {
    private static final int FILES = 5;

    private final Field x = integer("x", 0, Battle.WIDTH), y = integer("y", 0, Battle.HEIGHT);
    private final Field queued = integer("queued", 0, 1);
    private final ListField selection = handles("selection", Units.ARMY_SIZE);
    private final Units units;

    March(Units units) {
        super("march", Sender.PILOT);
        this.units = units;
    }

    /** Makes a command an order, for nobody yet, to the point of the field that is nearest to the given one. */
    public void aim(Command command, int goalX, int goalY, boolean isQueued) {
        command.set(x, Fixed.clamp(goalX, 0, Battle.WIDTH));
        command.set(y, Fixed.clamp(goalY, 0, Battle.HEIGHT));
        command.set(queued, isQueued ? 1 : 0);
        command.clear(selection);
    }

    /** Adds a unit to those that a command orders. */
    public void enlist(Command command, int handle) {
        command.add(selection, handle);
    }

    @Override
    protected void apply(Command command) {
        int ranks = (command.size(selection) + FILES - 1) / FILES;
        int files = Math.min(command.size(selection), FILES);
        for (int i = 0; i < command.size(selection); i++) {
            int slot = units.slotOf(command.get(selection, i));
            // A unit can die while its order is on the way, and a modified client can name the enemy's.
            if (units.isOwnedBy(slot, command.sender())) {
                int goalX = command.get(x) + (i / FILES - ranks / 2) * Fixed.ONE;
                int goalY = command.get(y) + (i % FILES - files / 2) * Fixed.ONE;
                order(slot, goalX, goalY, command.get(queued) == 1);
            }
        }
    }

    private void order(int slot, int goalX, int goalY, boolean isQueued) {
        if (!isQueued) {
            units.goalsX.clear(slot);
            units.goalsY.clear(slot);
        }
        units.goalsX.add(slot, Fixed.clamp(goalX, 0, Battle.WIDTH));
        units.goalsY.add(slot, Fixed.clamp(goalY, 0, Battle.HEIGHT));
    }
}
