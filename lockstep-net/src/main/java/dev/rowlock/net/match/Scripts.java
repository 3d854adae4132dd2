package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;

/** Runs a host's scripts. */
record Scripts(Station<?> station, Simulation<?> simulation, Scheduler scheduler) implements HostScript.Desk {
    void run() {
        for (int i = 0; i < station.scripts.size(); i++) {
            station.scripts.get(i).beforeRow(simulation, this);
        }
    }

    @Override
    public boolean issue(Command command) {
        command.type().requireSender(CommandType.Sender.HOST);
        return scheduler.issue(command);
    }

    @Override
    public void notice(String sentence) {
        station.journal.notice(sentence);
    }
}
