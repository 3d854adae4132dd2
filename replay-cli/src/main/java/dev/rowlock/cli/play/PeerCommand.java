package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.content.Content;
import picocli.CommandLine.Mixin;

/** What the commands share that make this machine one peer of a live match. */
abstract class PeerCommand implements Subcommand {
    @Mixin
    final PeerOptions peerOptions = new PeerOptions();

    @Mixin
    final FrontendOption frontendOption = new FrontendOption();

    @Mixin
    private final NetworkOptions networkOptions = new NetworkOptions(0, 0, 0);

    final Output output;
    final StopSignal stop;
    private final DataFolder dataFolder;

    PeerCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        this.output = output;
        this.stop = stop;
        this.dataFolder = dataFolder;
    }

    final Peers peersFor(Game<?> game, Content content) {
        return new Peers(game, content, peerOptions, networkOptions, dataFolder, output);
    }
}
