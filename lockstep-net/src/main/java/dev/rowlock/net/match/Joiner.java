package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.match.Greetings.Farewell;
import dev.rowlock.net.match.Greetings.Hello;
import dev.rowlock.net.match.Greetings.Welcome;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.LobbyDecoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.ReadinessEncoder;
import dev.rowlock.net.wire.sbe.RowDecoder;
import dev.rowlock.net.wire.sbe.WelcomeDecoder;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import java.util.List;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** The role that takes its rows from a host. It opens and closes the link, and leaves play to a {@link Follower}. */
final class Joiner<W> implements Role<W> {
    private final Game<W> game;
    private final Content content;
    private final String address;
    private final List<String> names;
    private final boolean autopilot;
    private final AwakeClock clock;
    private final Journal journal;
    private final Link link;

    private @Nullable Follower<W> follower;
    private List<Seat> seats = List.of();
    private boolean ready = true;
    private boolean linkOpen = true;
    private long lingerUntilMs;

    Joiner(
            Game<W> game,
            Content content,
            Transport transport,
            String address,
            MatchConfig config,
            AwakeClock clock,
            Journal journal) {
        this.game = game;
        this.content = content;
        this.address = address;
        this.clock = clock;
        this.journal = journal;
        names = config.localPilots;
        autopilot = config.autopilot;

        // A trial run makes bad content or a missing bot fail here, before any host is troubled.
        var trial = new Run<>(new Simulation<>(game, Setup.of(game, 0).withContent(content)), 1, 1, autopilot);
        RulesIdentity rules = trial.simulation.identity();
        link = new Link(transport, transport.connect(address), clock, Limits.backlogBytes(trial.simulation));
        new Hello(rules.gameId(), rules.rulesVersion(), rules.behaviourVersion(), content.hash(), Build.of(game), names)
                .writeTo(link);
    }

    @Override
    public @Nullable Run<W> run() {
        return follower == null ? null : follower.run;
    }

    @Override
    public void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        if (connection == link.connection()) {
            link.receive(packet, offset, length);
        }
    }

    @Override
    public void advance() {
        if (!journal.hasEnded()) {
            try {
                play();
            } catch (MalformedException e) {
                leave(Parting.QUIT, "the host sent " + e.getMessage());
                end(Reason.LOST, "The host sent " + e.getMessage() + ", so the match cannot go on.");
            }
        }
        if (journal.hasEnded() && (link.isDelivered() || clock.nowMs() >= lingerUntilMs)) {
            closeLinks();
        } else {
            link.flush();
        }
    }

    @Override
    public void setReady(boolean ready) {
        boolean changed = this.ready != ready;
        this.ready = ready;
        Run<W> run = run();
        if (changed && run != null && !run.hasStarted() && !journal.hasEnded()) {
            sendReadiness(run.simulation);
        }
    }

    @Override
    public void sayFarewell() {
        leave(Parting.QUIT, "");
        abandonPlay();
    }

    @Override
    public boolean hasLinks() {
        return linkOpen;
    }

    @Override
    public void closeLinks() {
        if (linkOpen) {
            linkOpen = false;
            link.close();
        }
    }

    @Override
    public double interpolation() {
        return follower == null || journal.hasEnded() ? 1 : follower.interpolation();
    }

    @Override
    public NetworkStatistics statistics() {
        return follower == null ? NetworkStatistics.NONE : follower.statistics();
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public int laggingSeats() {
        return follower == null ? 0 : follower.laggingSeats();
    }

    @Override
    public long hostSilenceMs() {
        return link.silenceMs();
    }

    private void play() {
        if (follower != null) {
            follower.followClock(clock.stepSeconds());
        }
        Inbox inbox = link.inbox();
        while (!journal.hasEnded() && inbox.hasMessage() && read(inbox.type(), inbox.body())) {
            inbox.remove();
        }
        if (journal.hasEnded()) {
            return;
        }
        if (follower == null) {
            awaitWelcome();
        } else if (follower.run.isFinished() && follower.recovery.isSettled()) {
            leave(Parting.FINISHED, "");
            follower.run.closePilots();
            journal.finished(follower.run.lastTick);
        } else if (link.silenceMs() > Limits.HOST_SILENCE_MS) {
            end(Reason.LOST, "Nothing was heard from the host for 30 seconds; it has stopped or the link is down.");
        } else if (!follower.run.isFinished()) {
            follower.sendInput(clock.stepSeconds());
        }
    }

    private void awaitWelcome() {
        if (clock.nowMs() > Limits.GREETING_MS) {
            end(
                    Reason.UNREACHABLE,
                    "No host answered at " + address + " within 10 seconds; check the address and port, "
                            + "that the host is running, and that no firewall blocks UDP.");
        }
    }

    /** Returns false to leave the message for a later poll. */
    private boolean read(int type, ByteReader body) {
        if (type == FarewellDecoder.TEMPLATE_ID) {
            onFarewell(Farewell.read(body));
        } else if (type == WelcomeDecoder.TEMPLATE_ID && follower == null) {
            onWelcome(Welcome.read(body));
        } else if (type == LobbyDecoder.TEMPLATE_ID) {
            seats = Greetings.Seating.read(body).seats();
        } else if (type == RowDecoder.TEMPLATE_ID && follower != null) {
            return follower.offer(body);
        } else if (follower == null || !follower.recovery.read(type, body)) {
            throw new MalformedException("an unexpected message");
        }
        return true;
    }

    private void onWelcome(Welcome welcome) {
        var setup = new Setup(welcome.seed(), welcome.options(), content);
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw new MalformedException("options that this build lacks, " + welcome.options());
        }
        if (Integer.bitCount(welcome.seats()) != names.size()) {
            throw new MalformedException("the wrong number of seats");
        }
        if (welcome.checksumEvery() < 1 || welcome.checksumEvery() > Limits.MAX_CHECKSUM_EVERY) {
            throw new MalformedException("an impossible checksum interval");
        }
        var run = new Run<>(new Simulation<>(game, setup), welcome.seats(), welcome.lastTick(), autopilot);
        String name = String.join(" and ", Admission.nameSeats(names, welcome.seats()));
        follower = new Follower<>(run, new Recovery(run, name, welcome, link, journal), link, journal);
        sendReadiness(run.simulation);
        journal.notice("Joined the match; it starts when everyone is ready.");
    }

    private void onFarewell(Farewell farewell) {
        switch (farewell.parting()) {
            case REFUSED -> end(Reason.REFUSED, "The host refused this joiner: " + farewell.explanation() + ".");
            case DESYNCED -> end(Reason.DESYNC, "The host dropped this joiner: " + farewell.explanation() + ".");
            case DROPPED -> end(Reason.DROPPED, "The host dropped this joiner: " + farewell.explanation() + ".");
            default -> end(Reason.HOST_QUIT, "The host left, which ends the match.");
        }
    }

    private void sendReadiness(Simulation<W> simulation) {
        var message = new ByteWriter(ReadinessEncoder.BLOCK_LENGTH);
        message.advance(new ReadinessEncoder()
                .wrap(message.buffer(), 0)
                .ready((short) (ready ? 1 : 0))
                .schemaHash(simulation.identity().schemaHash())
                .checksum(simulation.checksum())
                .encodedLength());
        link.write(ReadinessEncoder.TEMPLATE_ID, message);
    }

    private void leave(Parting parting, String why) {
        new Farewell(parting, why).writeTo(link);
        lingerUntilMs = clock.nowMs() + (link.hasHeard() ? Limits.LINGER_MS : 0);
    }

    private void end(Reason reason, String sentence) {
        abandonPlay();
        journal.end(reason, sentence);
    }

    private void abandonPlay() {
        if (follower != null) {
            follower.recovery.closeAll();
            follower.run.closePilots();
            follower.run.pilots.forEach(pilot -> pilot.log.discardAll());
        }
    }
}
