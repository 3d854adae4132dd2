package dev.rowlock.dungeon.delve;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;
import java.util.Arrays;

/** A pilot at the hub's waystone chooses the difficulty of the party's next trip. */
public final class DifficultyCommand extends CommandType {
    /** Its place in {@link DelveSpec#difficulties}. */
    public final Field difficulty;

    private final Delve delve;

    DifficultyCommand(Delve delve) {
        super("difficulty", Sender.PILOT);
        this.delve = delve;
        difficulty = integer("difficulty", 0, delve.spec.difficulties().size() - 1);
    }

    @Override
    protected boolean isValid(Command command) {
        return delve.hub.isAtWaystone(command.sender()) && command.get(difficulty) != delve.journey.difficulty.get();
    }

    @Override
    protected void apply(Command command) {
        delve.journey.difficulty.set(command.get(difficulty));
        // Waypoints are found anew on each difficulty.
        Arrays.fill(delve.portals.depth, 0, delve.portals.size(), 1);
        delve.journey.stopWaiting();
        delve.events.difficultyChosen.emit(command.sender(), command.get(difficulty));
    }
}
