package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.agrona.concurrent.UnsafeBuffer;

@AddLifecycleHook(QuickSlice.class)
class DesyncTest {
    private static final LedgerGame GAME = LedgerGame.at(60);
    private static final Schema SCHEMA =
            new Simulation<>(GAME, Setup.of(GAME, 0)).state().schema();
    private static final ColumnName ORDERS = new ColumnName("books", "orders");
    private static final int LAST_TICK = 300;

    @Provide
    Arbitrary<ColumnName> columns() {
        return Arbitraries.of(SCHEMA.columnNames())
                .filter(name -> !name.column().startsWith("$"));
    }

    // The columns include the library's own, which the protocol reads, and ones that the next tick overwrites.
    @Property(tries = 300, seed = "61")
    void aFaultAnywhereIsFoundExactlyByBothSidesAndHealed(
            @ForAll long seed,
            @ForAll("columns") ColumnName column,
            @ForAll @IntRange(min = 0, max = 7) int anyRow,
            @ForAll @IntRange(min = 1, max = LAST_TICK) int tick,
            @ForAll boolean onHost,
            @ForAll @IntRange(min = 1, max = 250) int checksumEvery,
            @ForAll @IntRange(min = 0, max = 1000) int tripMs) {
        int row = column.table().equals("match") ? 0 : anyRow;
        var hostConfig = new MatchConfig().lastTick(LAST_TICK).checksumEvery(checksumEvery);
        var joinerConfig = new MatchConfig().localPilots("Guest");
        (onHost ? hostConfig : joinerConfig).observer(new Fault(column, row, at -> at == tick));
        var session = new Session(seed, GAME, hostConfig);
        Peer joiner = session.join(roundTrip(tripMs).withLoss(0.1), joinerConfig);
        session.setHabits(Habits.SHOOTER);

        playToTheEnd(session);

        assertEquals(1, joiner.match.desyncs().size());
        assertEquals(joiner.match.desyncs(), session.host.match.desyncs());
        Desync desync = joiner.match.desyncs().get(0);
        assertEquals(
                List.of("Guest", tick, tick - 1), List.of(desync.joinerName(), desync.tick(), desync.lastAgreedTick()));
        assertEquals(List.of(column), desync.differingColumns(SCHEMA));
        List<Difference> differences = desync.differences(SCHEMA, 10);
        assertEquals(List.of(row), differences.stream().map(Difference::index).toList());
        assertFalse(desync.isHostOutvoted());
        assertFinishedTogether(session);
    }

    // The fault comes on an interval's first tick, whose evidence must be kept the longest.
    @Property(seed = "70")
    void theLongestIntervalStillGivesTheTickAtTheLongestRoundTrip(@ForAll boolean onHost) {
        int interval = Limits.MAX_CHECKSUM_EVERY;
        MatchConfig hosting = onHost ? faultyAt(1) : new MatchConfig();
        var session = new Session(70, GAME, hosting.checksumEvery(interval));
        Peer joiner = session.join(roundTrip(1000 * Limits.MAX_LEAD_SECONDS), onHost ? new MatchConfig() : faultyAt(1));

        session.await(
                "the report", interval / 60 + 20, () -> !joiner.match.desyncs().isEmpty());

        assertEquals(List.of(1), ticksOf(joiner));
        assertEquals(List.of(ORDERS), joiner.match.desyncs().get(0).differingColumns(SCHEMA));
    }

    @Example
    void theDefaultsGiveBothStatesAndTheOneBeforeAtARoundTripOfASecond() {
        var session = new Session(71, GAME, new MatchConfig());
        Peer joiner = session.join(roundTrip(1000), faultyAt(31));

        session.await("the report", 15, () -> !joiner.match.desyncs().isEmpty());

        Desync desync = joiner.match.desyncs().get(0);
        assertEquals(List.of(desync), session.host.match.desyncs());
        assertEquals(31, desync.tick());
        assertFalse(desync.before().isEmpty() || desync.rows().isEmpty());
        for (Testimony side : List.of(desync.host(), desync.joiner())) {
            assertEquals(side.checksum(), side.snapshot(SCHEMA).orElseThrow().checksum());
        }
    }

    @Example
    void theEvidenceIsEnoughToRunTheRowAgain() {
        var session = new Session(62, GAME, new MatchConfig().lastTick(LAST_TICK));
        Peer joiner = session.join(roundTrip(100), faultyAt(47));
        session.setHabits(Habits.SHOOTER);
        playToTheEnd(session);
        Desync desync = joiner.match.desyncs().get(0);

        var rerun = new Simulation<>(GAME, joiner.simulation().setup());
        var before = new Snapshot(SCHEMA);
        before.readFrom(desync.before().toBuffer());
        rerun.restore(before);
        var rows = new ByteReader()
                .wrap(
                        new UnsafeBuffer(desync.rows().toArray()),
                        0,
                        desync.rows().length());
        var codec = new RowCodec();
        var row = new Row();
        var ticks = new ArrayList<Integer>();
        while (rows.remaining() > 0) {
            codec.decode(rows, row);
            ticks.add(row.tick());
            if (row.sequence() == desync.sequence()) {
                rerun.apply(row);
            }
        }

        assertEquals(desync.host().checksum(), rerun.checksum());
        assertEquals(List.of(31, 60, 30), List.of(ticks.get(0), ticks.get(ticks.size() - 1), ticks.size()));
        assertEquals(Build.platform(), desync.joiner().platform());
        assertEquals(
                "Pilot 2 went out of step with the host at tick 47 (books[7].orders: "
                        + "0000000000000000 vs 0000000000000001, the host's value first).",
                desync.message(SCHEMA));
    }

    @Property(tries = 20, seed = "63")
    void aJoinerIsBackInStepWithinTwoSecondsAndNobodyPausesOrLosesAPress(@ForAll long seed) {
        var session = new Session(seed, GAME, new MatchConfig().startWith(3));
        Peer sound = session.join(roundTrip(100));
        var fault = new Fault(ORDERS, 7, tick -> tick == 91);
        session.join(roundTrip(100).withLoss(0.05), new MatchConfig().observer(fault));
        session.setHabits(Habits.SHOOTER);
        session.await("the fault", 5, () -> fault.flips == 1);
        int hostTick = session.host.tick();

        double seconds = session.await("the heal", 2, () -> fault.heals == 1);

        assertEquals(seconds * 60, session.host.tick() - hostTick, 2);
        session.runSeconds(3);
        assertEquals(0, sound.match.statistics().stalledFrames());
        assertEquals(List.of(), sound.match.desyncs());
        assertEquals(List.of(1, 3), countOf(session.host.match.desyncs().get(0)));
        session.setHabits(Habits.IDLE);
        session.runSeconds(2);
        session.peers.forEach(peer -> assertEquals(
                peer.player().taps, peer.books().taps[peer.player().pilot.seat()]));
    }

    @Example
    void theReportSaysWhenMostPeersDisagreeWithTheHost() {
        var session = new Session(64, GAME, faultyAt(100).startWith(3).lastTick(LAST_TICK));
        session.join(roundTrip(20));
        session.join(roundTrip(900));

        playToTheEnd(session);

        for (Peer peer : session.peers) {
            Desync desync = peer.match.desyncs().get(0);
            assertEquals(List.of(2, 3), countOf(desync));
            assertTrue(desync.message(SCHEMA).endsWith("; 2 of the 3 peers disagree with the host."));
        }
        assertFinishedTogether(session);
    }

    @Example
    void aJoinerThatKeepsDesyncingIsDroppedWithTheReason() {
        var session = new Session(65, GAME, new MatchConfig());
        Peer joiner =
                session.join(roundTrip(100), new MatchConfig().observer(new Fault(ORDERS, 7, tick -> tick % 70 == 0)));

        session.await("the drop", 10, joiner.match::isOver);

        assertEquals(
                new Ending(
                        Ending.Reason.DESYNC,
                        "The host dropped this joiner: it went out of step 4 times within a minute."),
                joiner.ending());
        assertEquals(List.of(70, 140, 210, 280), ticksOf(joiner));
        assertEquals(List.of(70, 140, 210, 280), ticksOf(session.host));
    }

    @Example
    void rareDesyncsAreHealedWithoutEnd() {
        var session = new Session(66, GAME, new MatchConfig().lastTick(9100));
        Peer joiner = session.join(
                roundTrip(100), new MatchConfig().observer(new Fault(ORDERS, 7, tick -> tick % 1500 == 0)));

        session.await("the end", 160, joiner.match::isOver);

        assertEquals(6, joiner.match.desyncs().size());
        assertEquals(Ending.Reason.FINISHED, joiner.ending().reason());
    }

    @Example
    void aJoinerWhoseHostDiesFirstClaimsOnlyAWindow() {
        var session = new Session(67, GAME, new MatchConfig());
        Peer joiner = session.join(roundTrip(400), faultyAt(47));
        session.await("the checksum", 5, () -> session.host.tick() > 60);

        session.host.node.kill();
        session.await("the end", 35, joiner.match::isOver);

        assertEquals(
                "Pilot 2 went out of step with the host between ticks 30 and 60.",
                joiner.match.desyncs().get(0).message(SCHEMA));
    }

    @Example
    void aStateTooLargeToKeepStillGivesTheTickAndColumnAndIsHealed() {
        var session = new Session(68, GAME.with(Ballast::new), new MatchConfig().lastTick(100));
        Peer joiner = session.join(roundTrip(100), faultyAt(31));

        playToTheEnd(session);

        Desync desync = joiner.match.desyncs().get(0);
        assertEquals(
                "Pilot 2 went out of step with the host at tick 31 (in books.orders).",
                desync.message(joiner.simulation().state().schema()));
        assertFinishedTogether(session);
    }

    @Example
    void aChecksumOnEveryRowRaisesNoFalseAlarm() {
        RowObserver everyRow = (simulation, row) -> assertTrue(row.hasChecksum());
        var session = new Session(
                69, GAME.votingEvery(70), new MatchConfig().lastTick(600).checksumEvery(1));
        session.join(
                roundTrip(300).withJitter(Duration.ofMillis(20)).withLoss(0.1), new MatchConfig().observer(everyRow));
        session.setHabits(Habits.SHOOTER);

        playToTheEnd(session);

        assertFinishedTogether(session);
        assertEquals(List.of(), session.host.match.desyncs());
    }

    private static MatchConfig faultyAt(int tick) {
        return new MatchConfig().observer(new Fault(ORDERS, 7, at -> at == tick));
    }

    private static List<Integer> countOf(Desync desync) {
        return List.of(desync.dissenters(), desync.peers());
    }

    private static List<Integer> ticksOf(Peer peer) {
        return peer.match.desyncs().stream().map(Desync::tick).toList();
    }

    // A fault can set the pause flag or call a vote in an empty seat, and play should go on regardless.
    private static void playToTheEnd(Session session) {
        session.await("the end", 60, () -> {
            if (session.host.simulation().isPaused()) {
                session.host.match.resume();
            }
            return session.peers.stream().allMatch(peer -> peer.match.isOver());
        });
    }

    private static void assertFinishedTogether(Session session) {
        for (Peer peer : session.peers) {
            assertEquals(Ending.Reason.FINISHED, peer.ending().reason());
            assertEquals(session.host.simulation().checksum(), peer.simulation().checksum());
        }
    }

    /** Flips one value at the end of the chosen ticks. */
    private static final class Fault implements RowObserver {
        int flips;
        int heals;
        private final ColumnName column;
        private final int index;
        private final IntPredicate ticks;
        private int rowsTick;
        private int lastFlipTick;

        Fault(ColumnName column, int index, IntPredicate ticks) {
            this.column = column;
            this.index = index;
            this.ticks = ticks;
        }

        @Override
        public void onStart(Simulation<?> simulation) {
            int lastStep = simulation.stepNames().size() - 1;
            simulation.observe(step -> {
                // Only a tick row runs a system, and the fault may be in the state's own tick.
                rowsTick += step == 1 ? 1 : 0;
                if (step == lastStep && rowsTick > lastFlipTick && ticks.test(rowsTick)) {
                    assertTrue(simulation.state().flipLowestBit(column, index));
                    lastFlipTick = rowsTick;
                    flips++;
                }
            });
        }

        @Override
        public void onRow(Simulation<?> simulation, Row row) {}

        @Override
        public void onHeal(Simulation<?> simulation) {
            heals++;
        }
    }

    /** Two megabytes that deflate badly, so that the budget for values holds only a few rows. */
    private static final class Ballast extends FixedTable {
        Ballast(Rules rules) {
            super(rules.state(), "ballast", 500_000);
            var random = rules.state().random("ballast");
            Arrays.setAll(integer("noise"), row -> random.nextInt());
        }
    }
}
