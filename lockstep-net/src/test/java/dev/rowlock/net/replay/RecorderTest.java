package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.ReplayException.Kind;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.net.transport.Packets;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecorderTest {
    private static final long GIGABYTE = 1_000_000_000;
    private static final Ending REFUSED = new Ending(Ending.Reason.REFUSED, "The match is full.");

    private final Disk disk = new Disk();
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("match.replay");
    }

    @Test
    void aMatchThatNeverStartsLeavesNoFile() throws ReplayException {
        try (var recorder = Recorder.create(file, Mode.LIVE)) {
            assertFalse(Files.exists(file));
            recorder.onEnd(REFUSED);
            assertFalse(recorder.hasStarted());
        }
        assertFalse(Files.exists(file));
    }

    @Test
    void anExistingFileIsRefusedAndSurvivesUntilAReplacingMatchStarts() throws IOException, ReplayException {
        Files.writeString(file, "precious");
        assertEquals(Kind.EXISTS, refusalOf(file).kind());
        try (var recorder = Recorder.replace(file, Mode.LIVE)) {
            recorder.onEnd(REFUSED);
        }
        assertEquals("precious", Files.readString(file));
        Voyage.record(file, Drift.SOUND, 10);
        assertEquals(Status.OK, verify().status());
    }

    @Test
    void aFileThatAppearsDuringTheLobbyIsNotReplaced() throws IOException, ReplayException {
        Recorder recorder = Recorder.create(file, Mode.OFFLINE);
        Files.writeString(file, "precious");
        play(recorder, 10);
        assertTrue(recorder.failure().orElseThrow().contains("another file has taken that name"));
        assertEquals("precious", Files.readString(file));
    }

    @Test
    void aPlaceThatCannotBeWrittenFailsBeforeTheMatch() {
        Path nested = file.resolve("match.replay");
        assertEquals(
                "Cannot write " + nested + " (no such folder); choose another place.",
                refusalOf(nested).getMessage());
        assertEquals(Kind.UNWRITABLE, refusalOf(file.getParent()).kind());
    }

    @Test
    void aLiveRecordingVerifies() throws ReplayException {
        Recorder recorder = Recorder.create(file, Mode.LIVE);
        play(recorder, 2_000);
        assertEquals(Optional.empty(), recorder.failure());
        assertEquals(Status.OK, verify().status());
    }

    @Test
    void liveRowsReachTheFileThoughNoMoreFollow() throws ReplayException {
        try (var recorder = Recorder.create(file, Mode.LIVE)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board();
            for (int ticks = 7; ticks <= 14; ticks += 7) {
                voyage.sail(7);
                while (verify().ticks() != ticks) {
                    LockSupport.parkNanos(10_000_000);
                }
                assertEquals(Status.INCOMPLETE, verify().status());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGameThreadAllocatesNothingForRowsKeyframesOrTraces(boolean isTraced) throws ReplayException {
        // The JIT allocates on a thread when that thread first makes a method hot, so the best round counts.
        long fewestBytes = Long.MAX_VALUE;
        try (var recorder = Recorder.create(file, Mode.LIVE).traced(isTraced)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board();
            Runnable twoKeyframesLong = () -> {
                voyage.sail(2 * Drift.KEYFRAME_TICKS);
                assertFalse(recorder.failure().isPresent());
            };
            for (int round = 0; round < 20; round++) {
                int keyframesBefore = keyframesWritten();
                long bytes = Packets.bytesAllocatedBy(twoKeyframesLong);
                LockSupport.parkNanos(20_000_000);
                if (keyframesBefore > 0 && keyframesWritten() > keyframesBefore) {
                    fewestBytes = Math.min(fewestBytes, bytes);
                }
            }
        }
        assertEquals(0, fewestBytes);
    }

    @Test
    void aFullDiskStopsTheRecordingAndNotTheMatch() {
        for (Mode mode : Mode.values()) {
            disk.capacityBytes = 3_000;
            var recorder = new Recorder(file, disk, mode);
            assertEquals(5_000, play(recorder, 5_000).simulation.tick());
            assertEquals(
                    Optional.of("Recording to " + file
                            + " stopped (No space left on device); check the disk, or record elsewhere."),
                    recorder.failure());
            assertEquals(Status.INCOMPLETE, verify().status());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100})
    void aDiskWithNoRoomForTheHeaderIsLeftWithNoFile(int capacityBytes) {
        disk.capacityBytes = capacityBytes;
        var recorder = new Recorder(file, disk, Mode.LIVE);
        play(recorder, 10);
        assertTrue(recorder.failure().orElseThrow().contains("No space left on device"));
        assertFalse(Files.exists(file));
    }

    @Test
    void aStalledDiskNeverHoldsUpALiveMatch() {
        disk.unstalled = new CompletableFuture<>();
        try (var recorder = new Recorder(file, disk, Mode.LIVE)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board().sail(10_000);
            assertEquals(Optional.empty(), recorder.failure());
            voyage.sail(70_000);
            recorder.onEnd(Voyage.FINISHED);
            assertTrue(recorder.failure().orElseThrow().contains("could not keep up"));
            disk.unstalled.complete(null);
        }
        assertEquals(Status.INCOMPLETE, verify().status());
        assertTrue(verify().ticks() > 10_000);
    }

    @Test
    void anOfflineMatchWaitsForAStalledDiskAndLosesNothing() {
        disk.unstalled = new CompletableFuture<>();
        var recorder = new Recorder(file, disk, Mode.OFFLINE);
        var game = new Thread(() -> play(recorder, 70_000));
        game.start();
        while (game.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        disk.unstalled.complete(null);
        while (game.isAlive()) {
            LockSupport.parkNanos(1_000_000);
        }
        assertEquals(Status.OK, verify().status());
        assertEquals(70_000, verify().ticks());
    }

    @Test
    void onlyAnAutomaticRecordingStopsBelowAGigabyteFree() {
        disk.freeBytes = GIGABYTE - 1;
        var neverBegun = new Recorder(file, disk, Mode.AUTOMATIC);
        play(neverBegun, 10);
        assertTrue(neverBegun.failure().orElseThrow().contains("less than 1 GB free"));
        assertFalse(Files.exists(file));

        disk.freeBytes = GIGABYTE + 2_000;
        var stopped = new Recorder(file, disk, Mode.AUTOMATIC);
        play(stopped, 5_000);
        assertTrue(stopped.failure().orElseThrow().contains("less than 1 GB free"));
        assertEquals(Status.INCOMPLETE, verify().status());

        play(new Recorder(file, disk, Mode.LIVE), 5_000);
        assertEquals(Status.OK, verify().status());
    }

    @Test
    void aMissedRowStopsTheRecordingWhileItIsStillSound() throws ReplayException {
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board().sail(40);
            voyage.tickUnseen();
            voyage.sail(40);
            assertTrue(recorder.failure().isPresent());
        }
        assertEquals(Status.INCOMPLETE, verify().status());
        assertEquals(40, verify().ticks());
    }

    private Verdict verify() {
        return Verifier.continuous(List.of(Drift.SOUND), 2).verify(file);
    }

    private int keyframesWritten() {
        try (Replay replay = Replay.open(file)) {
            return replay.keyframes().size();
        } catch (ReplayException notYetWritten) {
            return 0;
        }
    }

    private static Voyage play(Recorder recorder, int ticks) {
        try (recorder) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board().sail(ticks);
            recorder.onEnd(Voyage.FINISHED);
            return voyage;
        }
    }

    private static ReplayException refusalOf(Path path) {
        return assertThrows(ReplayException.class, () -> Recorder.create(path, Mode.LIVE));
    }

    /** The test's file, on a disk that can fill up or stall. */
    private final class Disk implements Destination {
        CompletableFuture<Void> unstalled = CompletableFuture.completedFuture(null);
        int capacityBytes = Integer.MAX_VALUE;
        long freeBytes = Long.MAX_VALUE;

        @Override
        public OutputStream open() throws IOException {
            return new FilterOutputStream(Files.newOutputStream(file)) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    unstalled.join();
                    int taken = Math.min(length, capacityBytes);
                    out.write(bytes, offset, taken);
                    capacityBytes -= taken;
                    freeBytes -= taken;
                    if (taken < length) {
                        throw new IOException("No space left on device");
                    }
                }
            };
        }

        @Override
        public void discard() throws IOException {
            new FileDestination(file, true).discard();
        }

        @Override
        public long freeBytes() {
            return freeBytes;
        }
    }
}
