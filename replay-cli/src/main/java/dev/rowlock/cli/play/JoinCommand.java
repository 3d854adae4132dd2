package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.games.GameChoice;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.sim.Game;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Joins a host's match with one pilot, or to watch. */
@Command(description = "Join a match. The host decides its mode, seed, content and length.", abbreviateSynopsis = true)
public final class JoinCommand extends PeerCommand {
    private static final Pattern ADDRESS_ALONE = Pattern.compile("localhost|[^@]*[.:][^@]*");

    @Parameters(
            arity = "0..1",
            paramLabel = "INVITE|HOST[:PORT]",
            description = "A pasted invite, or with --invite the address of the host or its relay (default: look on"
                    + " the local network).")
    private @Nullable String where;

    @Option(names = "--ticks", paramLabel = "N", description = "Leave once this tick is played (default: stay).")
    private @Nullable Integer ticks;

    @Option(names = "--spectate", description = "Only watch, and take no seat.")
    private boolean spectates;

    @Mixin
    private final RoomOptions roomOptions = new RoomOptions();

    @Mixin
    private final GameChoice gameChoice = new GameChoice();

    /** A command whose arguments are yet to be filled in. */
    public JoinCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        super(output, stop, dataFolder);
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        int leavingTick = ticks == null ? Peer.NEVER : SetupOptions.requireTicks(ticks);
        Invite invite = invite();
        Game<?> game = gameChoice.load();
        Peers peers = peersFor(game, game.content());
        List<String> names = spectates ? List.of() : List.of("");
        new Showing(peers, new HostOptions(), output, stop)
                .playNetworked(peers.join(names, invite, roomOptions, leavingTick), frontendOption);
    }

    private Invite invite() {
        Optional<Invite> code = roomOptions.invite();
        if (where == null || (code.isEmpty() && ADDRESS_ALONE.matcher(where).matches())) {
            return code.orElseThrow(() -> Failure.usage(
                    "Joining takes the invite that the host shows; paste it after join, or give --invite CODE."));
        }
        String typed = where;
        return RoomOptions.asUsage(() -> code.isEmpty() || typed.contains("@")
                ? Invite.parse(typed)
                : code.get().at(typed));
    }
}
