package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Hosts with no pilot or no frontend, spectators, and matches that go on from a replay. */
@Execution(ExecutionMode.CONCURRENT)
class HostingTest extends CommandTestBase {
    private static final String HOST = "host --json --bind 127.0.0.1 --port 0";
    private static final String JOIN = "join --game counter --json";

    @Test
    void aDedicatedHostAndASpectatorTakeNoSeatAndEndOnThePilotsChecksum() {
        Running host = start(HOST + " --game counter --dedicated --pilots 1 --ticks 60");
        Running spectator = start(JOIN + " --spectate", host.address());
        spectator.awaitSaying("Joined the match.");
        Outcome pilot = run(JOIN + " --bot --name Bo", host.address()).expect(0);

        for (Running peer : List.of(host, spectator)) {
            Outcome end = peer.finish().expect(0);
            assertEquals(pilot.text("checksum"), end.text("checksum"));
            assertEquals(List.of("0 Bo"), seatsOf(end));
            assertFalse(end.err().contains("stays idle"), end::err);
            expectReplayVerifies(end);
        }
    }

    @Test
    void aResumedMatchWaitsForItsPilotsAndGivesThemTheirSeats() {
        Running first = start(HOST + " --game counter --seed 77 --bot --name Ann --ticks 40");
        run(JOIN + " --bot --name Bo", first.address()).expect(0);
        Outcome saved = first.finish().expect(0);

        Running second = start(HOST + " --bot --name Ann --ticks 80 --resume", saved.text("replay"));
        Outcome joined = run(JOIN + " --bot --name Bo", second.address()).expect(0);

        Outcome resumed = second.finish().expect(0).expectToSay("1 of 2 seats", "goes on from tick 40");
        assertEquals(resumed.text("checksum"), joined.text("checksum"));
        assertEquals(List.of("0 Ann", "1 Bo"), seatsOf(resumed));
        expectReplayVerifies(resumed);
        expectReplayVerifies(joined);
        assertEquals(
                run("inspect --at 40", saved.text("replay")).expect(0).out(),
                run("inspect --at 40", resumed.text("replay")).expect(0).out());
    }

    @Test
    void aCutReplayGoesOnFromItsLastWholeBlock() throws IOException {
        Path file = record("cut.replay", "--pilots 1 --ticks 4000");
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length * 3 / 4));
        int kept = ticksSoFar(file);
        assertTrue(kept > 0 && kept < 4000, () -> "Kept " + kept);

        Outcome resumed = run("host --bot --bind 127.0.0.1 --port 0 --resume", file, "--ticks", kept + 5);

        assertTrue(resumed.expect(0).out().contains("from tick " + kept + " to " + (kept + 5)), resumed::out);
    }

    @Test
    void whatConflictsWithTheReplayIsRefusedAndTheReplayKept() throws IOException {
        Path file = record("a.replay", "--ticks 50");
        byte[] before = Files.readAllBytes(file);

        for (String option : List.of("--seed", "--mode", "--content")) {
            run(HOST + " --resume", file, option, 1).expectSentence(2, "leave out " + option);
        }
        run(HOST + " --ticks 50 --resume", file).expectSentence(2, "ends at tick 50");
        run(HOST + " --force --resume", file, "--record", file).expectSentence(2, "another name");
        run(HOST + " --game pong --resume", file).expectSentence(20, "this game is pong");
        run(HOST + " --resume", folder.resolve("missing")).expectSentence(30, "missing");
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @Test
    void aHostWithNoFrontendEndsAPauseByItself() {
        Outcome host = run(HOST + " --game counter --pilots 1 --bot --ticks 20 --inject 10:match.paused");

        assertEquals(20, host.expect(0).expectToSay("resumes in 10 seconds").number("ticks"));
    }

    private static List<String> seatsOf(Outcome end) {
        return summarySoFar(Path.of(end.text("replay"))).orElseThrow().pilots().stream()
                .map(pilot -> pilot.seat() + " " + pilot.name())
                .toList();
    }
}
