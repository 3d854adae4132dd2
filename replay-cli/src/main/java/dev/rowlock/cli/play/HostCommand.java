package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** Hosts a match on one UDP port: a new one, or one that goes on from a replay. */
@Command(description = "Host a match. It starts when every pilot is ready.", abbreviateSynopsis = true)
public final class HostCommand extends PeerCommand {
    private static final int DEFAULT_PILOTS = 2;
    private static final List<String> DECIDED_BY_A_REPLAY = List.of("--seed", "--mode", "--option", "--content");

    @Option(
            names = "--pilots",
            paramLabel = "N",
            description = "Start when this many pilots are ready, yours included (default: " + DEFAULT_PILOTS
                    + ", or those present where --resume ends).")
    private @Nullable Integer pilots;

    @Option(names = "--dedicated", description = "Fly no pilot, and show nothing unless --frontend is given.")
    private boolean isDedicated;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Go on from the end of this replay, with its game, seed, mode and content.")
    private @Nullable Path resumed;

    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final HostOptions hostOptions = new HostOptions();

    /** A command whose arguments are yet to be filled in. */
    public HostCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        super(output, stop, dataFolder);
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        List<String> names = isDedicated ? List.of() : List.of("");
        if (resumed == null) {
            Game<?> game = gameOptions.choice.load();
            hostOptions.setup.followEdits(gameOptions);
            Setup setup = hostOptions.setup.setupFor(game, gameOptions.contentFor(game));
            Peers peers = peersFor(game, setup.content());
            play(peers, peers.host(names, setup, hostOptions, pilotsOr(DEFAULT_PILOTS)));
        } else {
            refuseConflictsWith(resumed);
            Game<?> game = gameOptions.choice.loadFor(resumed);
            SavedMatch saved = SavedMatch.read(resumed, game);
            Peers peers = peersFor(game, saved.setup().content());
            play(peers, peers.resume(names, saved, hostOptions, pilotsOr(saved.pilots())));
        }
    }

    private void refuseConflictsWith(Path replay) {
        ParseResult given = Objects.requireNonNull(spec).commandLine().getParseResult();
        for (String option : DECIDED_BY_A_REPLAY) {
            if (given.hasMatchedOption(option)) {
                throw Failure.usage(
                        "A resumed match has its replay's seed, mode and content; leave out " + option + ".");
            }
        }
        if (peerOptions.recordsOver(replay)) {
            throw Failure.usage("--record would replace the replay that is resumed; give it another name.");
        }
    }

    private int pilotsOr(int usual) {
        return pilots == null ? usual : pilots;
    }

    private void play(Peers peers, Peers.Plan plan) throws ReplayException {
        if (isDedicated && !frontendOption.isGiven()) {
            plan.open(false).play(stop).report(output);
        } else {
            new Showing(peers, hostOptions, output, stop).playNetworked(plan, frontendOption);
        }
    }
}
