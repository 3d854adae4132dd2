package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;

/** Issues host commands at exact ticks, however many ticks a poll runs. It acts only while its peer hosts. */
@FunctionalInterface
public interface HostScript {
    /** Called before the first pilots are seated, and then for each tick's worth of time, holds included. */
    void beforeRow(Simulation<?> simulation, Desk desk);

    /** What a script can do. */
    interface Desk {
        /** Queues a copy of a host command for the next row, or returns false if the queue is full. */
        boolean issue(Command command);

        /** Passes a sentence to this peer's {@link MatchConfig#notices}. */
        void notice(String sentence);
    }
}
