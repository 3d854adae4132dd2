package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a host and a joiner each choose for themselves: who flies their pilot, and where the replay goes. */
final class PeerOptions {
    private static final String NO_FRONTEND = "none";

    @Option(names = "--name", paramLabel = "NAME", description = "Your pilot's name (default: Pilot and a number).")
    private String name = "";

    @Option(names = "--bot", description = "Let the game's bot fly your pilot.")
    private boolean bot;

    @Option(names = "--frontend", paramLabel = "NAME", description = "How to show the match. Only none is available.")
    private String frontend = NO_FRONTEND;

    @Option(names = "--record", paramLabel = "FILE", description = "The replay to write (default: in the data folder).")
    private @Nullable Path replay;

    @Option(names = "--force", description = "Replace the replay if it exists.")
    private boolean force;

    /** Adds this peer's pilot to a configuration, and has the match's news printed. */
    MatchConfig configure(MatchConfig config, Game<?> game, Setup setup, Output output) {
        if (!frontend.equals(NO_FRONTEND)) {
            throw Failure.usage("This build has no frontend '" + frontend + "'; use --frontend none, with --bot.");
        }
        if (bot) {
            GameOptions.requireBot(game, setup);
        }
        String start = bot ? "The match has started." : "The match has started; without --bot, your pilot stays idle.";
        return config.localPilots(name).autopilot(bot).notices(output::notice).observer(new Herald(output, start));
    }

    Recording recording(Game<?> game, DataFolder dataFolder, Output output) throws ReplayException {
        return replay == null
                ? Recording.automatic(dataFolder.replays(), game.id(), output)
                : Recording.requested(ReplayFiles.recorderFor(replay, force, Recorder.Mode.LIVE), output);
    }

    private record Herald(Output output, String sentence) implements RowObserver {
        @Override
        public void onStart(Simulation<?> simulation) {
            output.notice(sentence);
        }

        @Override
        public void onRow(Simulation<?> simulation, Row row) {}
    }
}
