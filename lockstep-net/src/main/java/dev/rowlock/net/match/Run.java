package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.stream.IntStream;

/** This peer's confirmed simulation and the pilots it flies in it: the part of a match that no role owns. */
final class Run<W> {
    final Simulation<W> simulation;
    final List<LocalPilot> pilots;
    final int lastTick;

    private int sequence;

    /** The seats are a bit for each local pilot. */
    Run(Simulation<W> simulation, int seats, int lastTick, boolean autopilot) {
        this.simulation = simulation;
        this.lastTick = lastTick;
        pilots = seatsIn(seats)
                .mapToObj(seat -> new LocalPilot(simulation, seat))
                .toList();
        pilots.forEach(pilot -> pilot.setAutopilot(autopilot));
    }

    static IntStream seatsIn(int seats) {
        return IntStream.range(0, Row.MAX_PILOTS).filter(seat -> (seats & (1 << seat)) != 0);
    }

    /** The number of rows applied. */
    int sequence() {
        return sequence;
    }

    boolean hasStarted() {
        return sequence > 0;
    }

    boolean isFinished() {
        return simulation.tick() >= lastTick;
    }

    int tickRate() {
        return simulation.game().tickRate();
    }

    /** The simulation's tick once this row is applied. */
    int tickAfter(Row row) {
        return simulation.tick() + (row.isTick() ? 1 : 0);
    }

    void apply(Row row) {
        simulation.apply(row);
        sequence++;
        for (int i = 0; i < pilots.size(); i++) {
            pilots.get(i).log.acknowledge();
        }
    }

    void letBotsThink() {
        for (int i = 0; i < pilots.size(); i++) {
            pilots.get(i).think();
        }
    }

    void closePilots() {
        for (int i = 0; i < pilots.size(); i++) {
            pilots.get(i).close();
        }
    }
}
