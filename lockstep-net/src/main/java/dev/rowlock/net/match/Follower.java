package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.link.Status;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.EntryDecoder;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.HostStatusDecoder;
import dev.rowlock.net.wire.sbe.LobbyDecoder;
import dev.rowlock.net.wire.sbe.MembersDecoder;
import dev.rowlock.net.wire.sbe.PartDecoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.ProgressEncoder;
import dev.rowlock.net.wire.sbe.RowDecoder;
import dev.rowlock.sim.input.Row;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One link to one host, from its welcome on: keeps to its clock, applies and checks its rows, and sends input. */
final class Follower<W> {
    final Run<W> run;
    final Link link;
    final InputSender sender;

    private final Station<W> station;
    private final Journal journal;
    private final String hostAddress;
    private final HostClock hostClock;
    private final Playout playout;
    private final Bulk bulk;
    private final Recovery recovery;
    private final HostStatusDecoder status = new HostStatusDecoder();
    private final ProgressEncoder progress = new ProgressEncoder();
    private final RowCodec codec = new RowCodec();
    private final Row row = new Row();

    private boolean open = true;
    private @Nullable Boolean toldReady;
    private boolean inPlay;
    private boolean hostHasQuit;
    private long lingerUntilMs;
    private double ticksSinceBotsThought;
    private int laggingSeats;

    /** Builds tick 0 if this is the peer's first welcome. */
    Follower(Station<W> station, String hostAddress, Calls.Accepted answer) {
        Welcome welcome = answer.welcome();
        this.station = station;
        link = answer.link();
        this.hostAddress = hostAddress;
        journal = station.journal;
        run = welcome.enter(station, answer.content());
        link.reserveBacklog(Limits.backlogBytes(run.simulation));
        link.setEager(false);
        link.ownStatus().setLength(0);
        hostClock = new HostClock(run.tickRate());
        playout = new Playout(hostClock, run.tickRate());
        sender = new InputSender(run, link, hostClock);
        bulk = new Bulk(link, run.simulation);
        recovery = new Recovery(run, Seats.describe(station.names, run.seats), welcome.build(), bulk, journal);
    }

    static String blameHostFor(MalformedException e) {
        return "The host sent " + e.getMessage() + ", so the match cannot go on.";
    }

    boolean isOpen() {
        return open;
    }

    boolean hasHostQuit() {
        return hostHasQuit;
    }

    int laggingSeats() {
        return laggingSeats;
    }

    double interpolation() {
        return playout.interpolation(run.tick());
    }

    NetworkStatistics statistics() {
        return new NetworkStatistics(
                (int) Math.round(link.roundTrip().meanMs()),
                link.lossPercent(),
                (int) Math.round(sender.leadSeconds() * 1000),
                playout.stalledFrames(),
                sender.inputs(),
                sender.lateInputs());
    }

    void advance() {
        if (open && !journal.hasEnded()) {
            double seconds = station.clock.stepSeconds();
            followClock(seconds);
            readMessages(true);
            if (open && !journal.hasEnded()) {
                respond(seconds);
            }
        }
        if (!journal.hasEnded() && inPlay && run.isFinished() && recovery.isSettled()) {
            leave(Parting.FINISHED, "");
            run.abandonActions();
            journal.finished(run.tick());
        }
        if (journal.hasEnded() && (link.isDelivered() || station.clock.nowMs() >= lingerUntilMs)) {
            close();
        } else if (open) {
            link.flush();
        }
    }

    /** It is sent at once, since a game that is about to load may not poll again for a while. */
    void tellReadiness() {
        if (open && !inPlay && !Objects.equals(toldReady, station.ready)) {
            toldReady = station.ready;
            new Readiness(
                            station.ready,
                            run.simulation.identity().schemaHash(),
                            run.seededChecksum,
                            run.sequence(),
                            run.chain())
                    .writeTo(link);
            link.flush();
        }
    }

    void quit() {
        leave(Parting.QUIT, "");
        recovery.closeAll();
        run.abandonActions();
    }

    /** Applies every row that has arrived, due or not, and closes the link. */
    void drainAndClose() {
        readMessages(false);
        close();
    }

    void close() {
        if (open) {
            open = false;
            recovery.closeAll();
            link.close();
        }
    }

    private void followClock(double seconds) {
        hostClock.advance(seconds);
        Status newest = link.theirStatus();
        if (newest.takeFresh() && Standing.isOfHost(newest)) {
            status.wrap(newest.buffer(), 0, HostStatusDecoder.BLOCK_LENGTH, HostStatusDecoder.SCHEMA_VERSION);
            hostClock.observe(status.tick(), status.fraction(), status.running() != 0);
            sender.onLateReport(status.lateInputs());
            laggingSeats = status.lagging();
        }
        if (inPlay) {
            playout.advance(seconds);
        }
    }

    private void respond(double seconds) {
        if (!inPlay) {
            tellReadiness();
        } else if (!run.isFinished()) {
            playout.settle(run.tick());
            progress.wrap(link.ownStatus().buffer(), 0).tick(run.tick() & 0xFFFF);
            link.ownStatus().setLength(progress.encodedLength());
            ticksSinceBotsThought += seconds * run.tickRate();
            if (ticksSinceBotsThought >= 1) {
                ticksSinceBotsThought %= 1;
                run.letBotsThink();
            }
            sender.advance(seconds);
        }
    }

    private void readMessages(boolean paced) {
        Inbox inbox = link.inbox();
        try {
            while (open && !journal.hasEnded() && inbox.hasMessage() && !(paced && isRowNotYetDue(inbox))) {
                read(inbox.type(), inbox.body());
                inbox.remove();
            }
        } catch (MalformedException e) {
            leave(Parting.QUIT, "the host sent " + e.getMessage());
            end(Reason.LOST, blameHostFor(e));
        }
    }

    private boolean isRowNotYetDue(Inbox inbox) {
        return inPlay
                && inbox.type() == RowDecoder.TEMPLATE_ID
                && RowCodec.isTick((byte) inbox.body().getByte())
                && !playout.isDue(run.tick() + 1);
    }

    private void read(int type, ByteReader body) {
        if (type == RowDecoder.TEMPLATE_ID && inPlay) {
            onRow(body);
        } else if (type == FarewellDecoder.TEMPLATE_ID) {
            onFarewell(Farewell.read(body));
        } else if (type == LobbyDecoder.TEMPLATE_ID) {
            station.lobbySeats = Seating.read(body).seats();
        } else if (type == MembersDecoder.TEMPLATE_ID) {
            station.setMembers(Members.read(body, hostAddress).members(), false);
        } else if (type == PartDecoder.TEMPLATE_ID) {
            bulk.readPart(body);
        } else if (type == EntryDecoder.TEMPLATE_ID && !inPlay) {
            Entry.read(bulk.readLast(body), run);
            inPlay = true;
            recovery.begin();
            playout.hold(run.tick());
        } else if (!recovery.read(type, body)) {
            throw new MalformedException("an unexpected message");
        }
    }

    private void onRow(ByteReader body) {
        codec.decode(body, row);
        run.follow(row);
        recovery.check(row);
        if (run.simulation.isHolding()) {
            playout.hold(run.tick());
        }
    }

    private void onFarewell(Farewell farewell) {
        String dropped = "The host dropped this joiner: " + farewell.explanation() + ".";
        close();
        switch (farewell.parting()) {
            case REFUSED -> end(Reason.REFUSED, farewell.asRefusal());
            case DESYNCED -> end(Reason.DESYNC, dropped);
            case DROPPED -> end(Reason.DROPPED, dropped);
            case TRY_AGAIN -> {
                if (station.isAnonymous()) {
                    end(Reason.DROPPED, dropped);
                }
            }
            default -> hostHasQuit = true;
        }
    }

    private void leave(Parting parting, String why) {
        new Farewell(parting, why).writeTo(link);
        lingerUntilMs = station.clock.nowMs() + Limits.LINGER_MS;
    }

    private void end(Reason reason, String sentence) {
        recovery.closeAll();
        run.abandonActions();
        journal.end(reason, sentence);
    }
}
