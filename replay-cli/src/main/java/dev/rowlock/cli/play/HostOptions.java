package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a person who starts a live match decides: its setup, its length and where to listen. */
final class HostOptions {
    /** Short enough to read out, and exact in any JSON parser. */
    private static final int RANDOM_SEED_BOUND = 1_000_000_000;

    @Option(names = "--ticks", paramLabel = "N", description = "End after this tick (default: when you quit).")
    private @Nullable Integer ticks;

    @Option(
            names = "--max-pilots",
            paramLabel = "N",
            description = "Refuse pilots beyond this many (default: as the game allows).")
    private @Nullable Integer maxPilots;

    @Mixin
    final SetupOptions setup = new SetupOptions(ThreadLocalRandom.current().nextInt(RANDOM_SEED_BOUND));

    @Mixin
    final RoomOptions room = new RoomOptions();

    MatchConfig configFor(Game<?> game, int pilots) {
        MatchConfig config = setup.configFor(game, pilots);
        if (maxPilots != null) {
            config.maxPilots(Failure.requireRange("--max-pilots", maxPilots, pilots, game.maxPilots()));
        }
        return ticks == null ? config : config.lastTick(SetupOptions.requireTicks(ticks));
    }

    MatchConfig configFor(Game<?> game, int pilots, SavedMatch saved) {
        if (ticks != null && ticks <= saved.tick()) {
            throw Failure.usage("The replay ends at tick " + saved.tick() + ", so --ticks must be more than that.");
        }
        return configFor(game, pilots).resumeFrom(saved.state());
    }

    /** Whether the options describe one particular match, which leaves a menu nothing to ask. */
    boolean describeOneMatch() {
        return setup.hasChoices() || ticks != null;
    }
}
