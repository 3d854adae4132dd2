package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.content.Content;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyAllTest {
    @TempDir
    Path folder;

    @Test
    void verdictsComeInOrderFromOnePoolAndOneParseOfTheContent() throws ReplayException {
        List<Path> files = record(Drift.SOUND, 12);
        Set<Content> contents = Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
        var simulating = new AtomicInteger();
        var most = new AtomicInteger();
        Drift watched = Drift.with((rules, boats) -> {
            contents.add(rules.content());
            rules.system("enter", () -> most.accumulateAndGet(simulating.incrementAndGet(), Math::max));
            rules.system("leave", simulating::decrementAndGet);
        });
        var heard = new ArrayList<Path>();

        List<Verdict> verdicts =
                Verifier.cold(List.of(watched), 3).verifyAll(files, (file, verdict) -> heard.add(file));

        assertEquals(files, heard);
        for (int i = 0; i < files.size(); i++) {
            assertEquals(Status.OK, verdicts.get(i).status());
            assertEquals(ticksOf(i), verdicts.get(i).ticks());
        }
        assertEquals(1, contents.size());
        assertTrue(most.get() <= 3, most::toString);
    }

    @Test
    void oneFilesStretchesRunSideBySide() throws ReplayException {
        List<Path> files = record(Drift.SOUND, 1);
        var bothArrived = new Phaser(2);
        Drift meeting = Drift.with((rules, boats) -> rules.system("meet", () -> {
            if (rules.tick() == 460 || rules.tick() == 310) {
                bothArrived.arrive();
                assertTimeoutPreemptively(Duration.ofSeconds(30), () -> bothArrived.awaitAdvanceInterruptibly(0));
            }
        }));
        assertEquals(
                Status.OK,
                Verifier.cold(List.of(meeting), 2).verify(files.get(0)).status());
    }

    @Test
    void scratchSpaceThatSimulationsShareFailsNoFileOnAnyNumberOfThreads() throws ReplayException {
        var scratch = new AtomicInteger();
        Drift sharing = Drift.with((rules, boats) -> rules.system("share", () -> {
            scratch.set(boats.x[0]);
            LockSupport.parkNanos(1);
            boats.x[7] = scratch.get();
        }));
        List<Path> files = record(sharing, 4);
        for (Verifier verifier :
                List.of(Verifier.cold(List.of(sharing), 4), Verifier.continuous(List.of(sharing), 4))) {
            verifier.verifyAll(files, (file, verdict) -> assertEquals(Status.OK, verdict.status(), verdict.message()));
        }
    }

    private List<Path> record(Drift game, int count) throws ReplayException {
        var files = new ArrayList<Path>();
        for (int i = 0; i < count; i++) {
            files.add(folder.resolve(i + ".replay"));
            Voyage.record(files.get(i), game, ticksOf(i));
        }
        return files;
    }

    private static int ticksOf(int file) {
        return 500 - 40 * file;
    }
}
