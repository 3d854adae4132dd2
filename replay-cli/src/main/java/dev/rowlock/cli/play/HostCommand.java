package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Hosts a match on one UDP port, with a pilot of its own. */
@Command(description = "Host a match. It starts when every pilot is ready.", abbreviateSynopsis = true)
public final class HostCommand implements Subcommand {
    @Option(
            names = "--pilots",
            paramLabel = "N",
            description = "Start when this many pilots are ready, yours included (default: ${DEFAULT-VALUE}).")
    private int pilots = 2;

    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final HostOptions hostOptions = new HostOptions();

    @Mixin
    private final PeerOptions peerOptions = new PeerOptions();

    @Mixin
    private final FrontendOption frontendOption = new FrontendOption();

    @Mixin
    private final NetworkOptions networkOptions = new NetworkOptions(0, 0, 0);

    private final Output output;
    private final StopSignal stop;
    private final DataFolder dataFolder;

    /** A command whose arguments are yet to be filled in. */
    public HostCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        this.output = output;
        this.stop = stop;
        this.dataFolder = dataFolder;
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        Game<?> game = gameOptions.load();
        var peers = new Peers(game, gameOptions.contentFor(game), peerOptions, networkOptions, dataFolder, output);
        Setup setup = hostOptions.setup.setupFor(game, peers.content);
        new Showing(peers, hostOptions, output, stop)
                .playNetworked(peers.host(List.of(""), setup, hostOptions, pilots), frontendOption);
    }
}
