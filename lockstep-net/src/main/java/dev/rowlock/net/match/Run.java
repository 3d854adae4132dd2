package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** This peer's confirmed simulation and the pilots it flies in it: the part of a match that no role owns. */
final class Run<W> {
    final Simulation<W> simulation;
    final List<LocalPilot> pilots;
    final int lastTick;

    private final @Nullable ActionLog[] logs = new ActionLog[Row.MAX_PILOTS];
    private int sequence;
    private int tick;
    private int agreedTick;
    private long agreedChecksum;

    /** The seats are a bit for each local pilot. */
    Run(Simulation<W> simulation, int seats, int lastTick, boolean autopilot) {
        this.simulation = simulation;
        this.lastTick = lastTick;
        agreedChecksum = simulation.checksum();
        pilots = seatsIn(seats)
                .mapToObj(seat -> new LocalPilot(simulation, seat, openLog(seat)))
                .toList();
        pilots.forEach(pilot -> pilot.setAutopilot(autopilot));
    }

    static IntStream seatsIn(int seats) {
        return IntStream.range(0, Row.MAX_PILOTS).filter(seat -> (seats & (1 << seat)) != 0);
    }

    /** A new log for a seat, in place of any other, which every row from now on acknowledges. */
    ActionLog openLog(int seat) {
        var log = new ActionLog(simulation, seat);
        logs[seat] = log;
        return log;
    }

    /** The number of rows applied. */
    int sequence() {
        return sequence;
    }

    /** The number of tick rows applied. The protocol counts them itself, since a desync can reach any state. */
    int tick() {
        return tick;
    }

    boolean hasStarted() {
        return sequence > 0;
    }

    boolean isFinished() {
        return tick >= lastTick;
    }

    int tickRate() {
        return simulation.game().tickRate();
    }

    /** The tick once this row is applied. */
    int tickAfter(Row row) {
        return tick + (row.isTick() ? 1 : 0);
    }

    void apply(Row row) {
        simulation.apply(row);
        sequence++;
        tick = tickAfter(row);
        for (ActionLog log : logs) {
            if (log != null) {
                log.acknowledge(row);
            }
        }
    }

    /** Notes that the present state is one that the host vouches for. */
    void markAgreed() {
        agreedTick = tick;
        agreedChecksum = simulation.checksum();
    }

    int agreedTick() {
        return agreedTick;
    }

    long agreedChecksum() {
        return agreedChecksum;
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
