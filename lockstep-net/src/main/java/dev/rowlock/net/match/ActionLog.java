package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import org.agrona.DirectBuffer;

/**
 * One pilot's presses and commands that no row has applied yet. The pilot's own peer keeps one and the
 * host keeps another. Entries leave only when a row carries them, and numbers start from the roster,
 * which is state, so a new link or a new host can pick up where the last left off. Presses and commands are numbered apart because
 * commands must pass waiting presses during a hold.
 */
final class ActionLog {
    private static final int PRESS_BYTES = 1 + Long.BYTES;

    final ActionQueue presses;
    final ActionQueue commands;

    private final int pilot;
    private final Simulation<?> simulation;
    private final long pressMask;
    private int era;
    private int nextOrder;

    ActionLog(Simulation<?> simulation, int pilot) {
        this.pilot = pilot;
        this.simulation = simulation;
        era = simulation.roster().era(pilot);
        pressMask = simulation.input().pressMask();
        presses = new ActionQueue(
                (ActionQueue.MAX_ENTRIES + 1) * PRESS_BYTES, simulation.roster().lastPress(pilot));
        commands = new ActionQueue(
                Limits.commandQueueBytes(simulation), simulation.roster().lastCommand(pilot));
    }

    /** Entries belong to this era of the roster, and are discarded when it ends. */
    int era() {
        return era;
    }

    /** Appends to one of the two queues, or returns false if it is full. */
    boolean add(ActionQueue queue, DirectBuffer payload, int offset, int length, int stamp) {
        return queue.add(payload, offset, length, nextOrder++, stamp);
    }

    /** Whether there is a command at its position that was made before any press at the other. */
    boolean isCommandNext(int commandPosition, int pressPosition) {
        return commandPosition < commands.size()
                && (pressPosition >= presses.size()
                        || commands.order(commandPosition) - presses.order(pressPosition) < 0);
    }

    /** Call after each row is applied. It counts from the row, which is the same everywhere even in a desync. */
    void acknowledge(Row row) {
        presses.acknowledge((row.input(pilot) & pressMask) == 0 ? 0 : 1);
        for (int i = 0; i < row.commands().size(); i++) {
            commands.acknowledge(row.commands().sender(i) == pilot ? 1 : 0);
        }
        followEra();
    }

    /** Call after a snapshot is restored. */
    void renumber() {
        presses.renumber(simulation.roster().lastPress(pilot));
        commands.renumber(simulation.roster().lastCommand(pilot));
        followEra();
    }

    /** Empties the host's log for a joiner that is about to start from a snapshot, and send its own again. */
    void restartFromRoster() {
        discardAll();
        renumber();
    }

    /** Call when the link that the entries were sent on is gone. */
    void forgetTransmission() {
        presses.forgetTransmission();
        commands.forgetTransmission();
    }

    void discardAll() {
        presses.discardAll();
        commands.discardAll();
    }

    private void followEra() {
        if (era != simulation.roster().era(pilot)) {
            era = simulation.roster().era(pilot);
            discardAll();
        }
    }
}
