package dev.rowlock.net.match;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Puppet;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.LedgerGame.World;
import dev.rowlock.net.replay.BundleFuzzer;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.sbe.HostStatusEncoder;
import dev.rowlock.net.wire.sbe.PacketEncoder;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.agrona.DirectBuffer;

/**
 * Plays a script at a match, as the far end of all its links. It frames, numbers, acknowledges and deflates, so that
 * the script's bytes reach the code that reads each message.
 *
 * <p>The top two bits of a step's code choose the link, and the low five the message type. The types that the stream
 * never carries stand for other acts.
 */
final class Heckler {
    static final LedgerGame GAME = LedgerGame.at(5).votingEvery(25);
    static final int WAIT = 0;
    static final int RAW_PACKET = PacketEncoder.TEMPLATE_ID;
    static final int STATUS = HostStatusEncoder.TEMPLATE_ID;
    static final int DEFLATE = 1 << 5;
    static final int LINK_SHIFT = 6;
    static final Duration POLL_INTERVAL = Duration.ofMillis(200);

    private static final int MAX_POLLS = 300;

    final List<String> notices = new ArrayList<>();
    final Match<World> match;

    private final Map<Integer, Link> links = new TreeMap<>();
    private final AwakeClock clock = new AwakeClock();
    private final Puppet puppet = new Puppet(7, this::hear);

    private int polls;

    Heckler(BiFunction<Transport, MatchConfig, Match<World>> newMatch) {
        match = newMatch.apply(
                puppet,
                new MatchConfig()
                        .checksumEvery(5)
                        .notices(notices::add)
                        .predictionBudget(Duration.ofMillis(4), () -> 0));
    }

    /** No poll may throw, and all that the match reports must be plain and fit to store. */
    Heckler play(byte[] script) {
        for (Step step : Script.parse(script)) {
            take(step);
        }
        poll(2);
        match.ending().ifPresent(ending -> assertPlain(ending.message()));
        match.seats().forEach(seat -> assertPlain(seat.name()));
        match.close();
        notices.forEach(Fuzzing::assertPlain);
        match.desyncs().forEach(desync -> BundleFuzzer.assertStorable(match.simulation(), desync));
        return this;
    }

    Ending ending() {
        return match.ending().orElseThrow();
    }

    private void take(Step step) {
        int connection = step.code() >> LINK_SHIFT;
        int type = step.code() % DEFLATE;
        byte[] body = step.body();
        if (type == WAIT) {
            poll(body.length == 0 ? 1 : Byte.toUnsignedInt(body[0]));
            return;
        }
        Link link = linkOn(connection);
        if (type == RAW_PACKET) {
            puppet.arrive(connection, body);
        } else if (type == STATUS) {
            link.ownStatus()
                    .setLength(Math.min(body.length, link.ownStatus().buffer().capacity()));
            link.ownStatus().buffer().putBytes(0, body, 0, link.ownStatus().length());
        } else if (step.has(DEFLATE)) {
            new Bulk(link, 0).write(type, buffer -> {
                buffer.putBytes(0, body);
                return body.length;
            });
        } else {
            var message = new ByteWriter(body.length + 1);
            message.buffer().putBytes(0, body);
            message.advance(body.length);
            link.writeUrgent(type, message);
        }
    }

    private void poll(int times) {
        for (int i = 0; i < times && polls < MAX_POLLS && !match.isOver(); i++) {
            long nowNanos = ++polls * POLL_INTERVAL.toNanos();
            clock.advanceTo(nowNanos);
            links.values().forEach(Link::flush);
            match.poll(nowNanos);
            match.localPilots().forEach(this::fly);
            match.interpolation();
            match.statistics();
            for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
                assertPlain(match.shown().roster().name(seat));
            }
        }
    }

    private void fly(LocalPilot pilot) {
        World world = match.simulation().world();
        pilot.intent().press(world.tap, polls);
        if (world.books.owesVote[pilot.seat()] != 0) {
            pilot.intent().send(world.vote.newCommand());
        }
    }

    private Link linkOn(int connection) {
        return links.computeIfAbsent(connection, unused -> {
            var back = new Puppet(
                    0, (id, packet, offset, length) -> puppet.arrive(id, Fields.copy(packet, offset, length)));
            var link = new Link(back, connection, clock, 1 << 12);
            link.setEager(true);
            return link;
        });
    }

    private void hear(int connection, DirectBuffer packet, int offset, int length) {
        Link link = links.get(connection);
        if (link != null) {
            link.receive(packet, offset, length);
        }
    }
}
