package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Keyframe;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** Live matches over real UDP, with every peer in this JVM. */
@Execution(ExecutionMode.CONCURRENT)
class MatchTest extends CommandTestBase {
    private static final String HOST = "host --game counter --port 0 --bot --json";
    private static final String JOIN = "join --game counter --bot --json";
    private static final String STARTED = "The match has started";

    @Test
    void everyPeerRecordsByDefaultAndAccountsForItsPresses() throws IOException {
        Running host = start(HOST + " --ticks 120 --name", "Zo\u001b[2Jë");
        Outcome joined =
                run(JOIN + " --net-delay 20 --ticks 120", host.address()).expect(0);
        Outcome hosted = host.finish().expect(0).expectToSay("Pilot 2 joined");

        for (Outcome peer : List.of(hosted, joined)) {
            assertEquals("finished", peer.text("ended"));
            assertEquals(hosted.text("checksum"), peer.text("checksum"));
            assertTrue(peer.number("rttMs") >= 30, peer::toString);
            expectReplayVerifies(peer);
        }
        JsonNode pilots = run("info --json", joined.text("replay")).json().get("pilots");
        assertTrue(hosted.number("pressesApplied") > 0);
        assertEquals(hosted.number("pressesApplied"), pilots.at("/0/presses").intValue());
        assertEquals(joined.number("pressesApplied"), pilots.at("/1/presses").intValue());
        assertEquals(joined.number("pressesSent"), joined.number("pressesApplied") + joined.number("pressesDiscarded"));
        assertEquals("Zo\uFFFD[2Jë", pilots.at("/0/name").stringValue());
        assertEquals(2, filesIn(dataFolder().resolve("replays")).size());
    }

    @Test
    void everyPeerLendsTheRulesAHelperThread() {
        Running host = start(HOST + " --mode needs-helper --ticks 20");

        run(JOIN + " --ticks 20", host.address()).expect(0);

        assertEquals("finished", host.finish().expect(0).text("ended"));
    }

    @Test
    void aJoinerLeavesAtItsOwnLastTickAndTheHostPlaysOn() {
        Running host = start(HOST);

        Outcome joined = run(JOIN + " --ticks 20", host.address()).expect(0);

        assertEquals("quit", joined.text("ended"));
        assertTrue(joined.number("ticks") >= 20);
        host.awaitSaying("Pilot 2 left.");
        assertTrue(host.isAlive());
    }

    @Test
    void aDesyncThatHealsStillFailsBothPeersWithTheSameFinding() {
        Path replay = folder.resolve("joiner.replay");
        Running host = start(HOST + " --mode reads-clock");
        Running joiner = start(JOIN, host.address(), "--record", replay);
        host.awaitSaying("out of step");
        joiner.await("a checksum after the heal", () -> hasAgreedAgain(replay));

        host.interrupt();
        joiner.awaitSaying("you host the match");
        joiner.interrupt();

        Outcome hosted = host.finish().expect(10).expectToSay("at tick 40");
        Outcome joined = joiner.finish().expect(10).expectToSay("at tick 40");
        assertEquals(40, joined.json().at("/desyncs/0/tick").intValue());
        assertEquals(hosted.json().get("desyncs"), joined.json().get("desyncs"));
        expectLastChecksumReached(hosted, joined);
    }

    @Test
    void aJoinerWhoIsDroppedForRepeatedDesyncsIsToldSo() {
        Running host = start(HOST + " --mode always-reads-clock");

        Outcome joined = run(JOIN, host.address()).expect(10);

        assertTrue(joined.text("error").contains("times within"), joined::toString);
    }

    @Test
    void aPortInUseIsOneSentence() throws IOException {
        try (var taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            int port = taken.getLocalPort();

            run("host --game counter --bot --port", port).expectSentence(40, "UDP port " + port, "choose another port");
        }
    }

    @Test
    void anUnreachableHostIsOneSentence() throws IOException {
        String address;
        try (var free = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }

        Outcome outcome =
                run(JOIN + " --invite ABCDE-FGHJK", address).expectSentence(40, "No host answered at " + address);

        assertEquals("unreachable", outcome.text("ended"));
        assertEquals(List.of(), filesIn(dataFolder().resolve("replays")));
    }

    @Test
    void aFullMatchIsOneSentence() {
        Running host = start(HOST + " --max-pilots 2");
        start(JOIN, host.address()).awaitSaying(STARTED);

        Outcome third = run(JOIN, host.address()).expectSentence(40, "the match is full");

        assertEquals("refused", third.text("ended"));
    }

    @Test
    void aHostThatQuitsInTheLobbyHasFailedItsJoiner() {
        Running host = start(HOST + " --pilots 3");
        Running joiner = start(JOIN, host.address());
        joiner.awaitSaying("Joined the match");

        host.interrupt();

        assertTrue(host.finish().expect(0).json().get("replay").isNull());
        assertEquals("host-quit", joiner.finish().expect(40).text("ended"));
    }

    @Test
    void aRecordingThatFailsIsReportedAndTheMatchPlayedOut() throws IOException {
        Path doomed = Files.createDirectory(folder.resolve("doomed"));
        Running host = start(HOST + " --ticks 60 --record", doomed.resolve("a.replay"));
        String address = host.address();
        Files.delete(doomed);

        Outcome joined = run(JOIN, address).expect(0);

        Outcome hosted = host.finish().expect(30).expectToSay("a.replay stopped");
        assertEquals(60, hosted.number("ticks"));
        assertEquals(joined.text("checksum"), hosted.text("checksum"));
    }

    @Test
    void aMatchGoesAheadWithoutItsDataFolder() throws IOException {
        Files.writeString(dataFolder(), "a file in the way");

        Outcome hosted = run(HOST + " --pilots 1 --ticks 5")
                .expect(0)
                .expectToSay("will not be recorded", "--data-dir", "as a guest");

        assertEquals(5, hosted.number("ticks"));
    }

    @Test
    void aHostThatCannotPlayLeavesTheOldReplayAloneEvenWithForce() throws IOException {
        Path old = Files.writeString(folder.resolve("old.replay"), "keep me");
        Running first = start(HOST);
        String port = first.address().replaceFirst(".*:", "");

        run(HOST + " --record", old).expectSentence(30, "already exists", "--force");
        run("host --game counter --bot --force --record", old, "--port", port).expect(40);

        assertEquals("keep me", Files.readString(old));
    }

    @Test
    void theLiveLoopSettlesIntoAllocatingNothing() {
        Path replay = folder.resolve("a.replay");
        OnThread host = start(HOST + " --record", replay);
        OnThread joiner = start(JOIN + " --net-delay 10 --net-loss 5", host.address());

        boolean settled = false;
        for (int round = 0; round < 10 && !settled; round++) {
            long bytesBefore = host.allocatedBytes() + joiner.allocatedBytes();
            // The file lags by under a second, so at least one second of play falls inside the round.
            int lastTick = ticksSoFar(replay) + 120;
            host.await("tick " + lastTick, () -> ticksSoFar(replay) >= lastTick);
            settled = host.allocatedBytes() + joiner.allocatedBytes() == bytesBefore;
        }

        assertTrue(host.isAlive() && joiner.isAlive());
        assertTrue(settled);
    }

    @Test
    void theDemoRunsTwiceIntoOneFolder() throws IOException {
        Path out = folder.resolve("new").resolve("demo");

        Outcome first = run("demo --ticks 120 --json --out", out).expect(0);
        Outcome second = run("demo --game counter --ticks 30 --out", out).expect(0);

        assertEquals(List.of("ok", "ok", "ok", "ok"), first.results("status"));
        assertEquals(Set.of(first.text("checksum")), Set.copyOf(first.results("checksum")));
        assertTrue(first.json().at("/peers/3/rttMs").intValue() >= 70, first::toString);
        assertTrue(second.out().contains("all 4 agree on each of 30 ticks"), second::toString);
        assertEquals(8, filesIn(out).size());
    }

    @Test
    void theDemoFailsForAGameThatIsNotDeterministic() {
        Outcome outcome = run("demo --game counter --mode reads-clock --ticks 180")
                .expect(10)
                .expectToSay("out of step");

        assertFalse(outcome.out().contains("verifies"));
    }

    // Until then, the host's last checksum is the very one that the joiner disagreed with.
    private static boolean hasAgreedAgain(Path replay) {
        return summarySoFar(replay).stream()
                .anyMatch(summary -> summary.keyframes().stream()
                        .anyMatch(keyframe ->
                                keyframe.type() == Keyframe.Type.HEAL && summary.ticks() > keyframe.tick() + 30));
    }
}
