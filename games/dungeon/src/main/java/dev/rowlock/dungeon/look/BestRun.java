package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.Results;
import java.util.List;
import java.util.stream.IntStream;

/** Remembers the longest run seen, since the rules forget each one as the next starts. */
final class BestRun {
    private final World world;
    private final int[] level = new int[Pilots.SEATS];
    private final int[] kills = new int[Pilots.SEATS];
    private final int[] experience = new int[Pilots.SEATS];
    private int ticks;
    private int wave;

    BestRun(World world) {
        this.world = world;
    }

    void observe() {
        if (world.run().ticks.get() >= ticks) {
            ticks = world.run().ticks.get();
            wave = Math.max(world.run().wave.get(), 1);
            System.arraycopy(world.pilots().level, 0, level, 0, Pilots.SEATS);
            System.arraycopy(world.pilots().kills, 0, kills, 0, Pilots.SEATS);
            System.arraycopy(world.pilots().experience, 0, experience, 0, Pilots.SEATS);
        }
    }

    Results results() {
        observe();
        return new Results(
                Words.clock(new StringBuilder("Best run: wave " + wave + " in "), ticks)
                        .toString(),
                List.of("Level", "Kills", "Experience"),
                IntStream.range(0, Pilots.SEATS)
                        .filter(pilot -> world.roster().isPresent(pilot)
                                || world.roster().isAway(pilot))
                        .mapToObj(this::score)
                        .toList());
    }

    private Results.Score score(int pilot) {
        List<String> values = IntStream.of(level[pilot], kills[pilot], experience[pilot])
                .mapToObj(Integer::toString)
                .toList();
        return new Results.Score(pilot, world.roster().name(pilot), values);
    }
}
