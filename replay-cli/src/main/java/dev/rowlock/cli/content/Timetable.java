package dev.rowlock.cli.content;

import dev.rowlock.net.match.HostScript;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Command;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Issues each of some changes once, in the tick row after its tick. */
final class Timetable implements HostScript {
    private final List<Change> changes;
    private int next;

    Timetable(List<Change> changes) {
        this.changes =
                changes.stream().sorted(Comparator.comparingInt(Change::tick)).toList();
    }

    @Override
    public void beforeRow(Simulation<?> simulation, Desk desk) {
        while (!simulation.isHolding()
                && next < changes.size()
                && changes.get(next).tick() <= simulation.tick()
                && settle(changes.get(next), simulation, desk)) {
            next++;
        }
    }

    // The options were tried in one mode, and a menu or a resumed replay may have chosen another.
    private static boolean settle(Change change, Simulation<?> simulation, Desk desk) {
        try {
            return desk.issue(change.commandFor(simulation));
        } catch (IllegalArgumentException | ContentException e) {
            desk.notice(String.valueOf(e.getMessage()));
            return true;
        }
    }

    record Change(int tick, Function<Simulation<?>, Command> maker) {
        Command commandFor(Simulation<?> simulation) {
            return maker.apply(simulation);
        }
    }
}
