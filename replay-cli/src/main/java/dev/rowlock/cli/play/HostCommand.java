package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.aeron.AeronTransport;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.net.InetSocketAddress;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Hosts a match on one UDP port, with a pilot of its own. */
@Command(description = "Host a match. It starts when every pilot is ready.", abbreviateSynopsis = true)
public final class HostCommand implements Subcommand {
    /** Short enough to read out, and exact in any JSON parser. */
    private static final int RANDOM_SEED_BOUND = 1_000_000_000;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The UDP port; 0 picks a free one (default: ${DEFAULT-VALUE}).")
    private int port = HostAddress.DEFAULT_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDR",
            description = "The loopback address to listen on (default: ${DEFAULT-VALUE}).")
    private String bind = "127.0.0.1";

    @Option(
            names = "--pilots",
            paramLabel = "N",
            description = "Pilots in the match, yours included (default: ${DEFAULT-VALUE}).")
    private int pilots = 2;

    @Option(names = "--ticks", paramLabel = "N", description = "End after this tick (default: when you quit).")
    private @Nullable Integer ticks;

    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final SetupOptions setupOptions =
            new SetupOptions(ThreadLocalRandom.current().nextInt(RANDOM_SEED_BOUND));

    @Mixin
    private final PeerOptions peerOptions = new PeerOptions();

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
        Failure.requireRange("--port", port, 0, HostAddress.MAX_PORT);
        UnaryOperator<Transport> impairment = networkOptions.impairment();
        Game<?> game = gameOptions.load();
        Setup setup = setupOptions.setupFor(game, gameOptions.contentFor(game));
        MatchConfig config = peerOptions.configure(setupOptions.configFor(game, pilots), game, setup, output);
        if (ticks != null) {
            config.lastTick(SetupOptions.requireTicks(ticks));
        }
        Recording recording = peerOptions.recording(game, dataFolder, output);

        AeronTransport listener = AeronTransport.listen(new InetSocketAddress(bind, port));
        Match<?> match = Match.host(game, setup, impairment.apply(listener), recording.observe(config));
        output.notice("Hosting " + game.id() + " at " + HostAddress.of(listener.address()) + " with 1 of " + pilots
                + " seats taken.");
        new Peer(match, recording, Peer.NEVER).play(stop).report(output);
    }
}
