package dev.rowlock.golden;

import dev.rowlock.golden.Script.Act;
import dev.rowlock.golden.Script.Incident;
import dev.rowlock.golden.Script.Style;
import dev.rowlock.sim.Game;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Generates scripts. */
final class Scripts {
    private static final int SEEDS = 1_000_000;
    private static final int MAX_ACTS = 20;
    private static final int MAX_ACT_SECONDS = 2;
    private static final int INCIDENT_EVERY = 3;
    private static final int LATE_GAME_EVERY = 4;

    private Scripts() {}

    /** The late game comes by turns and not by chance, so that no seed leaves it out. */
    static Arbitrary<Script> of(Game<?> game, int lateGameSeconds) {
        var tries = new AtomicInteger();
        return Arbitraries.fromGenerator(random -> {
            int botSeconds = tries.getAndIncrement() % LATE_GAME_EVERY == 1 ? lateGameSeconds : 0;
            return new ShrinkableScript(script(game, botSeconds, new SplittableRandom(random.nextLong())));
        });
    }

    private static Script script(Game<?> game, int botSeconds, SplittableRandom random) {
        int pilots = 1 + random.nextInt(game.maxPilots());
        int seats = Math.min(pilots + 1, game.maxPilots());
        List<Act> acts = Stream.generate(() -> new Act(
                        random.nextInt(seats),
                        Luck.pick(random, List.of(Style.values())),
                        Luck.oneIn(random, INCIDENT_EVERY) ? incident(random) : Incident.NONE,
                        1 + random.nextInt(MAX_ACT_SECONDS * game.tickRate())))
                .limit(1 + random.nextInt(MAX_ACTS))
                .toList();
        return new Script(random.nextInt(SEEDS), pilots, botSeconds * game.tickRate(), acts);
    }

    private static Incident incident(SplittableRandom random) {
        return Luck.oneIn(random, 3) ? Incident.PAUSE : Incident.LEAVE;
    }
}
