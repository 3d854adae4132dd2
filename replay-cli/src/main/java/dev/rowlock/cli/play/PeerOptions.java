package dev.rowlock.cli.play;

import dev.rowlock.cli.characters.Characters;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.replays.TraceOption;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a host and a joiner each choose for themselves: who flies their pilot, and where the replay goes. */
final class PeerOptions {
    @Option(names = "--name", paramLabel = "NAME", description = "Your pilot's name (default: Pilot and a number).")
    private String name = "";

    @Option(
            names = "--character",
            paramLabel = "NAME",
            description = "The saved character to play, which is made if there is none (default: the one played"
                    + " last, but none with --bot or without a frontend).")
    private @Nullable String character;

    @Option(names = "--bot", description = "Let the game's bot fly your pilot.")
    private boolean bot;

    @Option(names = "--record", paramLabel = "FILE", description = "The replay to write (default: in the data folder).")
    private @Nullable Path replay;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final TraceOption trace = new TraceOption();

    @Mixin
    final InjectOption inject = new InjectOption();

    boolean isBot() {
        return bot;
    }

    /** Whether {@code --record} names this file, which exists. */
    boolean recordsOver(Path file) {
        try {
            return replay != null && Files.isSameFile(replay, file);
        } catch (IOException e) {
            return false;
        }
    }

    boolean namesReplay() {
        return replay != null;
    }

    /** Adds this peer's pilots to a configuration. {@code --name} stands in for a blank first name. */
    MatchConfig configure(MatchConfig config, List<String> names, Game<?> game, Setup setup) {
        if (names.isEmpty()) {
            return config.noLocalPilots();
        }
        if (bot) {
            GameOptions.requireBot(game, setup);
        }
        return config.localPilots(pilotNames(names).toArray(String[]::new)).autopilot(bot);
    }

    /** Fails unless any character that was asked for can be played. */
    void requireCharacter(Game<?> game, DataFolder dataFolder) {
        if (character != null) {
            Characters.requirePlayable(dataFolder.root(), game.id(), character);
        }
    }

    Characters.Cast cast(List<String> names, boolean isShown) {
        return new Characters.Cast(pilotNames(names), character == null ? "" : character, isShown, bot);
    }

    /** The name that this peer goes by, which may be blank. */
    String firstOf(List<String> names) {
        return names.isEmpty() || names.get(0).isBlank() ? name : names.get(0);
    }

    /** Prints the start of the match. */
    RowObserver herald(boolean needsNoBot, Output output) {
        return new Herald(output, bot || needsNoBot ? "." : "; with no frontend and no --bot, your pilot stays idle.");
    }

    Recording recording(Game<?> game, DataFolder dataFolder, Consumer<String> notices) throws ReplayException {
        return replay == null
                ? Recording.automatic(dataFolder, game.id(), trace, notices)
                : Recording.requested(
                        trace.applyTo(force.claim(replay, List.of()).liveRecorder()), dataFolder, notices);
    }

    private List<String> pilotNames(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> i == 0 ? firstOf(names) : names.get(i))
                .toList();
    }

    private record Herald(Output output, String ending) implements RowObserver {
        @Override
        public void onStart(Simulation<?> simulation) {
            String from = simulation.tick() == 0 ? "" : ", and goes on from tick " + simulation.tick();
            output.notice("The match has started" + from + ending);
        }

        @Override
        public void onRow(Simulation<?> simulation, Row row) {}
    }
}
