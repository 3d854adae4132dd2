package dev.rowlock.golden.dungeon;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the systems that never change the state, over any number of matches. */
final class IdleSystems implements RowObserver {
    private final Set<String> declared = new HashSet<>();
    private final Set<String> active = new HashSet<>();
    private final Set<String> excused;
    private long checksumBefore;

    IdleSystems(Set<String> excused) {
        this.excused = excused;
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        List<String> steps = simulation.stepNames();
        declared.addAll(steps.subList(1, steps.size() - 1));
        declared.removeAll(excused);
        simulation.observe(step -> afterStep(simulation, steps, step));
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    SortedSet<String> names() {
        var idle = new TreeSet<>(declared);
        idle.removeAll(active);
        return idle;
    }

    // Hashing is dear, so it is done only on either side of a system that is still in doubt.
    private void afterStep(Simulation<?> simulation, List<String> steps, int step) {
        boolean isInDoubt = isInDoubt(steps.get(step));
        if (isInDoubt || (step + 1 < steps.size() && isInDoubt(steps.get(step + 1)))) {
            long checksum = simulation.state().checksum();
            if (isInDoubt && checksum != checksumBefore) {
                active.add(steps.get(step));
            }
            checksumBefore = checksum;
        }
    }

    private boolean isInDoubt(String step) {
        return declared.contains(step) && !active.contains(step);
    }
}
