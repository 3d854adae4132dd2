package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DesyncTest {
    private static final LedgerGame GAME = LedgerGame.at(60);
    private static final int LAST_TICK = 200;

    @Property(tries = 40, seed = "61")
    void bothSidesReportAFaultAtTheNextChecksumWhileTheOthersPlayOn(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = LAST_TICK - 1) int faultAfterTick,
            @ForAll @IntRange(min = 1, max = 250) int checksumEvery,
            @ForAll @IntRange(min = 0, max = 1000) int tripMs) {
        var session = new Session(
                seed, GAME, new MatchConfig().seats(3).lastTick(LAST_TICK).checksumEvery(checksumEvery));
        Peer sound = session.join(roundTrip(tripMs).withLoss(0.1));
        Peer faulty = session.join(
                roundTrip(tripMs).withLoss(0.1),
                new MatchConfig().localPilots("Faulty").observer(after(faultAfterTick, books -> books.orders[7] ^= 1)));
        session.setHabits(Habits.SHOOTER);

        playToTheEnd(session);

        int lastAgreedTick = faultAfterTick / checksumEvery * checksumEvery;
        Desync desync = faulty.match.desyncs().get(0);
        assertEquals("Faulty", desync.joiner());
        assertEquals(lastAgreedTick, desync.lastAgreedTick());
        assertEquals(Math.min(LAST_TICK, lastAgreedTick + checksumEvery), desync.tick());
        assertNotEquals(desync.hostChecksum(), desync.joinerChecksum());
        assertEquals(new Ending(Ending.Reason.DESYNC, desync.message()), faulty.ending());
        assertEquals(List.of(desync), session.host.match.desyncs());
        assertEquals(Ending.Reason.FINISHED, sound.ending().reason());
    }

    @Example
    void aDifferenceThatIsOverwrittenBeforeTheChecksumIsStillCaught() {
        RowObserver blip = (simulation, row) -> {
            if (row.tick() == 40 || row.tick() == 41) {
                booksOf(simulation).orders[7] ^= 1;
            }
        };
        var session = new Session(62, GAME, new MatchConfig().lastTick(LAST_TICK));
        Peer faulty = session.join(roundTrip(100), new MatchConfig().observer(blip));

        playToTheEnd(session);

        Desync desync = faulty.match.desyncs().get(0);
        assertEquals(60, desync.tick());
        assertEquals(desync.hostChecksum(), desync.joinerChecksum());
        assertTrue(desync.message().contains("a value differed and was overwritten"), desync.message());
    }

    @Example
    void aChecksumOnEveryRowRaisesNoFalseAlarm() {
        RowObserver everyRow = (simulation, row) -> assertTrue(row.hasChecksum());
        var session = new Session(
                63, GAME.votingEvery(70), new MatchConfig().lastTick(600).checksumEvery(1));
        Peer joiner = session.join(roundTrip(300).withLoss(0.1), new MatchConfig().observer(everyRow));
        session.setHabits(Habits.SHOOTER);

        playToTheEnd(session);

        assertEquals(Ending.Reason.FINISHED, joiner.ending().reason());
        assertFalse(session.host.notices.toString().contains("out of step"));
    }

    private static void playToTheEnd(Session session) {
        session.await("the end", 40, () -> session.peers.stream().allMatch(peer -> peer.match.isOver()));
    }

    private static RowObserver after(int tick, Consumer<LedgerGame.Books> fault) {
        return (Simulation<?> simulation, Row row) -> {
            if (row.tick() == tick) {
                fault.accept(booksOf(simulation));
            }
        };
    }

    private static LedgerGame.Books booksOf(Simulation<?> simulation) {
        return ((LedgerGame.World) simulation.world()).books;
    }
}
