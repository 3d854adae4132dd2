package dev.rowlock.net.match;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.Map;
import java.util.TreeMap;

/** Notes every row that a peer applies, and each break in them. */
final class Witness implements RowObserver {
    final Map<Integer, Long> chainBySequence = new TreeMap<>();
    int startTick = -1;
    int breaks;
    private int lastSequence = -1;

    @Override
    public void onStart(Simulation<?> simulation) {
        assertEquals(-1, startTick);
        startTick = simulation.tick();
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        assertTrue(lastSequence < 0 || row.sequence() == lastSequence + 1);
        lastSequence = row.sequence();
        chainBySequence.put(row.sequence(), simulation.state().chain());
    }

    @Override
    public void onSuperseded() {
        breaks++;
        lastSequence = -1;
    }
}
