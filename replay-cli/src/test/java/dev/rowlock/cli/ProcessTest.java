package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.input.CommandList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What only separate JVMs can show: agreement between them, signals, and their real streams. */
@Execution(ExecutionMode.CONCURRENT)
class ProcessTest extends CommandTestBase {
    private static final String STARTED = "The match has started";
    private static final int TICKS_PER_SECOND = 60;

    @Test
    @Tag("slow")
    void fourProcessesOnABadLinkEndOnOneChecksumAndEveryReplayVerifiesToIt() throws IOException {
        Running host = launch("host --port 0 --pilots 4 --ticks 600 --bot --json");
        List<Running> joiners = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            joiners.add(launch("join --bot --net-delay 50 --net-jitter 15 --net-loss 5 --json", host.address()));
        }

        Outcome hosted = host.finish().expect(0);
        assertEquals(600, hosted.number("ticks"));
        expectReplayVerifies(hosted);
        for (Running joiner : joiners) {
            Outcome joined = joiner.finish().expect(0);
            assertEquals(hosted.text("checksum"), joined.text("checksum"));
            assertTrue(joined.number("rttMs") >= 70, joined::toString);
            expectReplayVerifies(joined);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    @Tag("slow")
    void aKilledJoinerLeavesOnOneTickForEveryoneAndSigtermHandsTheMatchOverCleanly() throws IOException {
        Path hosts = folder.resolve("host.replay");
        Path survivors = folder.resolve("survivor.replay");
        Path victims = folder.resolve("victim.replay");
        Running host = launch("host --port 0 --pilots 3 --bot --json --record", hosts);
        Running survivor = launch("join --bot --net-delay 50 --json", host.address(), "--record", survivors);
        OwnProcess victim = launch("join --bot --name Victim", host.address(), "--record", victims);
        victim.awaitSaying(STARTED);
        victim.await("a second of play", () -> ticksSoFar(victims) >= TICKS_PER_SECOND);

        victim.kill();
        host.awaitSaying("Victim was dropped");
        survivor.await("the leave", () -> !leavingTicks(survivors).isEmpty());
        host.interrupt();
        survivor.awaitSaying("you host the match");
        survivor.interrupt();

        Outcome hosted = host.finish().expect(0);
        Outcome survived = survivor.finish().expect(0);
        assertEquals("quit", hosted.text("ended"));
        assertEquals("quit", survived.text("ended"));
        expectLastChecksumReached(hosted, survived);
        assertEquals(1, leavingTicks(hosts).size());
        assertEquals(leavingTicks(hosts), leavingTicks(survivors).subList(0, 1));
        expectReplayVerifies(hosted);
        expectReplayVerifies(survived);
        run("verify", victims).expectSentence(11, "all that is there agrees");
    }

    @Test
    @Tag("slow")
    void afterKill9AllButTheLastSecondVerifies() throws IOException {
        Path file = folder.resolve("killed.replay");
        OwnProcess host = launch("host --game counter --mode prints --port 0 --pilots 1 --bot --record", file);
        host.awaitSaying("tick 200.");

        host.kill();

        long played =
                host.errSoFar().lines().filter(line -> line.startsWith("tick ")).count();
        Outcome verified = launch("verify --json", file).finish().expect(11);
        int kept = Integer.parseInt(verified.results("ticks").get(0));
        assertTrue(played - kept <= TICKS_PER_SECOND, () -> "Kept " + kept + " of " + played);
    }

    @Test
    void whatAGamePrintsStaysOutOfTheJsonDocument() throws IOException {
        Outcome outcome = launch("record --game counter --mode prints --ticks 3 --json --out", folder.resolve("a"))
                .finish();

        assertEquals(3, outcome.expect(0).expectToSay("tick 3.").number("ticks"));
    }

    @Test
    @Tag("slow")
    void outputIsTheSameInAnyLocale() throws IOException {
        Path file = folder.resolve("a.replay");
        run("host --game counter --port 0 --pilots 1 --ticks 65 --bot --name Zoë --record", file)
                .expect(0);

        assertTrue(run("info", file).out().contains("Zoë"));
        for (String reader : List.of("info", "verify")) {
            assertEquals(run(reader, file).expect(0), launch(reader, file).finish());
        }
    }

    private static List<Integer> leavingTicks(Path file) {
        List<Integer> ticks = new ArrayList<>();
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            int leave = replay.header().commandNames().indexOf("leave");
            while (rows.next()) {
                CommandList commands = rows.row().commands();
                for (int i = 0; i < commands.size(); i++) {
                    if (commands.type(i) == leave) {
                        ticks.add(rows.row().tick());
                    }
                }
            }
        } catch (ReplayException e) {
            throw new AssertionError(e);
        }
        return ticks;
    }
}
