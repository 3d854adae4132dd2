package dev.rowlock.dungeon.core;

import dev.rowlock.sim.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the features' systems, so that none needs to know which others come before it. */
public final class Schedule {
    private final List<Step> steps = new ArrayList<>();

    Schedule() {}

    /** Adds a system to a phase, after those already in it. */
    public void add(Phase phase, String name, Runnable system) {
        steps.add(new Step(phase, name, system));
    }

    /** Hands every system to the rules, phase by phase. */
    public void declareIn(Rules rules) {
        steps.stream()
                .sorted(Comparator.comparing(Step::phase))
                .forEach(step -> rules.system(step.name(), step.system()));
    }

    private record Step(Phase phase, String name, Runnable system) {}
}
