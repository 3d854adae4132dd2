package dev.rowlock.cli.play;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What whoever starts a match decides for everyone in it. */
final class SetupOptions {
    @Option(names = "--mode", paramLabel = "NAME", description = "The game's mode (default: its first).")
    private @Nullable String mode;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides all chance (default: 1 for demo and record, otherwise random).")
    private long seed;

    @Option(
            names = "--checksum-every",
            paramLabel = "N",
            description = "Ticks between checksums (default: ${DEFAULT-VALUE}).")
    private int checksumEvery = 30;

    SetupOptions(long defaultSeed) {
        seed = defaultSeed;
    }

    boolean hasMode() {
        return mode != null;
    }

    Setup setupFor(Game<?> game, Content content) {
        Setup setup = Setup.of(game, seed).withContent(content);
        if (mode != null) {
            setup = setup.withOption("mode", mode);
        }
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw new Failure(ExitCode.USAGE, String.valueOf(e.getMessage()), e);
        }
        return setup;
    }

    /** A new configuration for whoever starts a match of so many pilots. */
    MatchConfig configFor(Game<?> game, int pilots) {
        Failure.requireRange("--pilots", pilots, 1, game.maxPilots());
        try {
            return new MatchConfig().startWith(pilots).checksumEvery(checksumEvery);
        } catch (IllegalArgumentException e) {
            throw new Failure(ExitCode.USAGE, String.valueOf(e.getMessage()), e);
        }
    }

    static int requireTicks(int ticks) {
        return Failure.requireRange("--ticks", ticks, 1, Integer.MAX_VALUE);
    }
}
