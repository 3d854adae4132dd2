package dev.rowlock.cli.play;

import dev.rowlock.cli.characters.Characters;
import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.Folders;
import dev.rowlock.cli.replays.TraceOption;
import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays a whole networked match in one process, each peer with its own socket, simulation and replay. */
@Command(
        description = "Play four bots over a bad link on loopback, and verify their replays.",
        abbreviateSynopsis = true)
public final class DemoCommand implements Subcommand {
    private static final int PEERS = 4;
    private static final int SECONDS = 10;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the replays go (default: the data folder).")
    private @Nullable Path out;

    @Option(names = "--ticks", paramLabel = "N", description = "The ticks to play (default: ten seconds' worth).")
    private @Nullable Integer ticks;

    @Mixin
    private final GameOptions gameOptions = new GameOptions();

    @Mixin
    private final SetupOptions setupOptions = new SetupOptions(1);

    @Mixin
    private final NetworkOptions networkOptions = new NetworkOptions(50, 15, 5);

    @Mixin
    private final TraceOption trace = new TraceOption();

    @Mixin
    private final InjectOption inject = new InjectOption();

    private final Output output;
    private final StopSignal stop;
    private final DataFolder dataFolder;

    /** A command whose arguments are yet to be filled in. */
    public DemoCommand(Output output, StopSignal stop, DataFolder dataFolder) {
        this.output = output;
        this.stop = stop;
        this.dataFolder = dataFolder;
    }

    @Override
    public void run() throws ReplayException {
        stop.heed();
        UnaryOperator<Transport> impairment = networkOptions.impairment();
        Game<?> game = gameOptions.choice.load();
        Setup setup = setupOptions.setupFor(game, gameOptions.contentFor(game));
        int lastTick = ticks == null ? SECONDS * game.tickRate() : SetupOptions.requireTicks(ticks);
        int pilots = Math.min(PEERS, game.maxPilots());
        MatchConfig hosting = setupOptions.configFor(game, pilots).lastTick(lastTick);
        GameOptions.requireBot(game, setup);
        MatchConfig firstJoining = inject.addTo(new MatchConfig(), game, setup, output::notice);
        List<Seat> seats = prepareSeats(pilots, List.of(hosting, firstJoining));

        output.notice("Playing " + lastTick + " ticks of " + game.id() + " over UDP on loopback, at "
                + networkOptions.describe() + "...");
        List<MatchResult> results = play(game, setup, seats, impairment);
        if (stop.isRaised()) {
            throw new Failure(ExitCode.INTERRUPTED, "The demo was stopped; let it run to its end for a report.");
        }
        results.stream().filter(result -> result.replay().isEmpty()).forEach(MatchResult::requireSuccess);
        DemoReport.verifying(game, seats.stream().map(Seat::name).toList(), results)
                .report(output);
    }

    /** Seats past those that have a configuration get the default one. */
    private List<Seat> prepareSeats(int pilots, List<MatchConfig> configs) throws ReplayException {
        Path folder = Folders.make(out == null ? dataFolder.replays() : out, "--out");
        String run = ReplayNames.unique("demo");
        List<Seat> seats = new ArrayList<>();
        for (int i = 0; i < pilots; i++) {
            String name = i == 0 ? "host" : "joiner-" + i;
            Recorder recorder = Recorder.create(folder.resolve(run + "-" + name + ".replay"), Recorder.Mode.LIVE);
            MatchConfig config = i < configs.size() ? configs.get(i) : new MatchConfig();
            seats.add(new Seat(name, config, Recording.requested(trace.applyTo(recorder), dataFolder, output::notice)));
        }
        return seats;
    }

    // Only the joiners' links are impaired, so that each packet is delayed once.
    private List<MatchResult> play(Game<?> game, Setup setup, List<Seat> seats, UnaryOperator<Transport> impairment) {
        List<Peer> peers = new ArrayList<>();
        try {
            RoomConfig onLoopback = new RoomConfig(KeyPairIdentity::temporary)
                    .bind(InetAddress.getLoopbackAddress())
                    .port(0);
            Room room = Room.open(onLoopback.announceAs("Demo", "demo"));
            Seat host = seats.get(0);
            peers.add(host.peerFor(Match.host(game, setup, room, host.configure())));
            for (Seat joiner : seats.subList(1, seats.size())) {
                Transport transport = impairment.apply(Room.enter(room.invite(), onLoopback));
                MatchConfig config = joiner.configure().prediction(false);
                peers.add(joiner.peerFor(Match.join(game, transport, room.hostAddress(), config)));
            }
            return Peer.playTogether(peers, stop);
        } finally {
            peers.forEach(Peer::close);
        }
    }

    private record Seat(String name, MatchConfig config, Recording recording) {
        MatchConfig configure() {
            return recording.observe(config.localPilots(name).autopilot(true));
        }

        Peer peerFor(Match<?> match) {
            var steward = new Steward(match, () -> new Reach(List.of(), PEERS), false, notice -> {});
            return new Peer(match, recording, Characters.none(), Peer.NEVER, steward);
        }
    }
}
