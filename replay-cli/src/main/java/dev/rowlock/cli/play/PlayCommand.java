package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Opens a game's menus, or goes straight into a solo match. */
@Command(
        description = "Open the game. With --mode, --option, --ticks or --record, start a solo match at once.",
        abbreviateSynopsis = true)
public final class PlayCommand extends PeerCommand {
    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final HostOptions hostOptions = new HostOptions();

    /** A command whose arguments are yet to be filled in. */
    public PlayCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        super(output, stop, dataFolder);
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        Game<?> game = gameOptions.choice.load();
        Peers peers = peersFor(game, gameOptions.contentFor(game));
        hostOptions.setup.followEdits(gameOptions);
        Peers.Plan solo = peers.solo(List.of(""), hostOptions.setup.setupFor(game, peers.content), hostOptions);
        if (frontendOption.isNone(peerOptions.isBot() && output.isJson())) {
            solo.open(false).play(stop).report(output);
            return;
        }
        hostOptions.room.takeAnyPortIfNeedBe();
        var showing = new Showing(peers, hostOptions, output, stop);
        if (hostOptions.describeOneMatch() || peerOptions.namesReplay()) {
            showing.openWith(solo);
        }
        showing.show(frontendOption);
    }
}
