package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.sbe.ActionEncoder;
import dev.rowlock.net.wire.sbe.FarewellEncoder;
import dev.rowlock.net.wire.sbe.HeldInputEncoder;
import dev.rowlock.net.wire.sbe.HelloEncoder;
import dev.rowlock.sim.RulesIdentity;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.agrona.concurrent.UnsafeBuffer;

/** A joiner that breaks the protocol harms only itself. */
@AddLifecycleHook(QuickSlice.class)
class MisbehaviourTest {
    private static final LedgerGame GAME = LedgerGame.at(60);

    @Property(tries = 200, seed = "71")
    void noMessageDisturbsTheOthers(
            @ForAll boolean seated,
            @ForAll @IntRange(min = 0, max = 21) int type,
            @ForAll @Size(max = 60) byte[] bytes) {
        var session = new Session(71, GAME, new MatchConfig().startWith(seated ? 3 : 2));
        session.join(roundTrip(20));
        var rogue = new Rogue(session);
        if (seated) {
            rogue.takeSeat();
        }
        session.awaitStart();
        session.setHabits(Habits.SHOOTER);

        var body = new ByteWriter(bytes.length + 1);
        body.buffer().putBytes(0, bytes);
        body.advance(bytes.length);
        rogue.link.write(type, body);
        rogue.node.transport().send(rogue.link.connection(), new UnsafeBuffer(bytes), 0, bytes.length);
        session.runSeconds(0.5);

        assertTrue(session.joiner(1).tick() > 25);
        assertEquals(Match.Phase.PLAYING, session.joiner(1).match.phase());
        assertEquals(List.of(), session.joiner(1).match.desyncs());
    }

    @Example
    void inputForAnotherPlayersPilotGetsItsSenderDropped() {
        var session = new Session(72, GAME, new MatchConfig());
        Rogue rogue = new Rogue(session).takeSeat();
        session.awaitStart();

        rogue.press(0, 1);
        session.runSeconds(1);

        assertEquals(0, session.host.simulation().roster().lastPress(0));
        assertTrue(session.host.notices.contains("Rogue was dropped: it sent input for another player's pilot."));
    }

    @Example
    void aPressSentAgainAppliesOnce() {
        var session = new Session(73, GAME, new MatchConfig());
        Rogue rogue = new Rogue(session).takeSeat();
        session.awaitStart();

        for (int number : new int[] {1, 1, 2, 1, 2}) {
            rogue.press(1, number);
            session.runSeconds(0.01 * number);
        }
        session.runSeconds(1);

        assertEquals(2, session.host.simulation().roster().lastPress(1));
        assertTrue(session.host.simulation().roster().isPresent(1));
    }

    @Example
    void inputStampedFarAheadGetsItsSenderDropped() {
        var session = new Session(74, GAME, new MatchConfig());
        Rogue rogue = new Rogue(session).takeSeat();
        session.awaitStart();

        var body = new ByteWriter(16);
        body.putVarint(Integer.MAX_VALUE);
        body.putSparseLong(0);
        rogue.link.write(HeldInputEncoder.TEMPLATE_ID, body);
        session.runSeconds(1);

        assertTrue(session.host.notices.contains("Rogue was dropped: it sent input stamped for an impossible tick."));
    }

    @Example
    void anotherProtocolIsRefusedFromTheFirstTwoBytes() {
        var session = new Session(75, GAME, new MatchConfig());
        var body = new ByteWriter(2);
        body.putByte(9);
        body.putByte(0);

        new Rogue(session).link.write(HelloEncoder.TEMPLATE_ID, body);
        session.runSeconds(1);

        assertTrue(session.host.notices.get(0).contains("the host speaks protocol 2 but the joiner speaks protocol 9"));
    }

    @Property(seed = "77")
    void aFarewellOfNoKnownKindIsGarbled(@ForAll @IntRange(min = 254, max = 255) int parting) {
        var session = new Session(77, GAME, new MatchConfig());
        var body = new ByteWriter(3);
        body.putByte(parting);
        body.advance(Short.BYTES);

        new Rogue(session).link.write(FarewellEncoder.TEMPLATE_ID, body);
        session.runSeconds(1);

        assertEquals(List.of("A joiner was dropped: it sent a garbled message."), session.host.notices);
    }

    @Example
    void aPeerThatNeverGreetsLosesItsSlotAfterTenSeconds() {
        var session = new Session(76, GAME, new MatchConfig());
        var unused = new Rogue(session);

        assertEquals(10, session.await("the drop", 12, () -> !session.host.notices.isEmpty()), 0.6);

        assertEquals(List.of("A joiner was dropped: its greeting took more than 10 seconds."), session.host.notices);
    }

    /** A bare link to the host, on which a test writes what it likes. */
    private static final class Rogue {
        final Session session;
        final SimulatedNode node;
        final Link link;

        Rogue(Session session) {
            this.session = session;
            node = session.network.addNode("rogue");
            Transport transport = node.transport();
            var clock = new AwakeClock();
            link = new Link(transport, transport.connect(Session.HOST), clock, 1 << 16);
            node.onFrame(nowNanos -> {
                clock.advanceTo(nowNanos);
                transport.poll(nowNanos, (connection, packet, offset, length) -> link.receive(packet, offset, length));
                link.flush();
            });
        }

        Rogue takeSeat() {
            RulesIdentity rules = session.host.simulation().identity();
            long contentHash = GAME.content().hash();
            new Hello(
                            GAME.id(),
                            1,
                            rules.behaviourVersion(),
                            contentHash,
                            Build.of(GAME),
                            List.of("Rogue"),
                            0,
                            Line.NONE)
                    .writeTo(link);
            new Readiness(true, rules.schemaHash(), session.host.simulation().checksum(), 0, 0).writeTo(link);
            return this;
        }

        void press(int seat, int number) {
            var body = new ByteWriter(32);
            new ActionEncoder().wrap(body.buffer(), 0).seat((short) seat).number(number);
            body.advance(ActionEncoder.BLOCK_LENGTH);
            body.putSparseLong(
                    Long.lowestOneBit(session.host.simulation().input().pressMask()));
            link.write(ActionEncoder.TEMPLATE_ID, body);
        }
    }
}
