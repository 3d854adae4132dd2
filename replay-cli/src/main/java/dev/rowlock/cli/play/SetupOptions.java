package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.content.FolderWatch;
import dev.rowlock.cli.content.TuningOptions;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What whoever starts a match decides for everyone in it. */
final class SetupOptions {
    @Option(names = "--mode", paramLabel = "NAME", description = "The game's mode (default: its first).")
    private @Nullable String mode;

    @Option(
            names = "--option",
            paramLabel = "NAME=CHOICE",
            description = "Another of the game's lobby options (default: its first choice). Repeatable.")
    private Map<String, String> choices = new LinkedHashMap<>();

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

    @Mixin
    private final TuningOptions tuning = new TuningOptions();

    private Optional<Path> followedFolder = Optional.empty();

    SetupOptions(long defaultSeed) {
        seed = defaultSeed;
    }

    /** Has every match from now on take the edits that are saved in the content folder, if one was given. */
    void followEdits(GameOptions options) {
        followedFolder = options.contentFolder();
    }

    boolean hasChoices() {
        return mode != null || !choices.isEmpty();
    }

    Setup setupFor(Game<?> game, Content content) {
        Setup setup = Setup.of(game, seed).withContent(content);
        for (Map.Entry<String, String> choice : choices.entrySet()) {
            setup = setup.withOption(choice.getKey(), choice.getValue());
        }
        if (mode != null) {
            setup = setup.withOption("mode", mode);
        }
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(e);
        }
        tuning.requireAcceptedBy(game, setup);
        return setup;
    }

    /** A new configuration for whoever starts a match of so many pilots. */
    MatchConfig configFor(Game<?> game, int pilots) {
        Failure.requireRange("--pilots", pilots, 1, game.maxPilots());
        MatchConfig config = tuning.addTo(new MatchConfig());
        followedFolder.ifPresent(folder -> FolderWatch.addTo(config, folder));
        try {
            return config.startWith(pilots).checksumEvery(checksumEvery);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(e);
        }
    }

    static int requireTicks(int ticks) {
        return Failure.requireRange("--ticks", ticks, 1, Integer.MAX_VALUE);
    }
}
