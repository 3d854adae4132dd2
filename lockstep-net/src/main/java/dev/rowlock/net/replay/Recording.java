package dev.rowlock.net.replay;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.file.Draft;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A recording that has started: the game thread fills its backlog, and its own thread writes that out. */
final class Recording {
    private static final int KEYFRAME_INTERVAL_SECONDS = 30;
    private static final long AUTOMATIC_MIN_FREE_BYTES = 1_000_000_000;

    // Together they leave a slow machine some 200 ms of the second that a killed process may lose.
    private static final long FLUSH_INTERVAL_NANOS = MILLISECONDS.toNanos(750);
    private static final long WRITER_IDLE_NANOS = MILLISECONDS.toNanos(25);

    private static final long OFFLINE_WAIT_NANOS = 100_000;
    private static final long LIVE_CLOSE_TIMEOUT_MS = 10_000;
    private static final String TOO_SLOW = "the disk could not keep up";

    private final Simulation<?> simulation;
    private final Destination destination;
    private final Mode mode;
    private final Backlog backlog;
    private final EntryEncoder encoder;
    private final @Nullable Tracer tracer;
    private final Map<Integer, String> pilotsAtStart = new TreeMap<>();
    private final int keyframeIntervalTicks;
    private final Thread thread = new Thread(this::write, "rowlock-replay-writer");

    // The game thread's until isOver is true, and then the writer's.
    private final Snapshot finalState;
    private boolean hasFinalState;
    private @Nullable String reason;
    private int keyframeTick;
    private int tick;
    private long checksum;
    private long chain;

    private volatile boolean isOver;
    private volatile @Nullable String failure;

    Recording(Simulation<?> simulation, Destination destination, Mode mode, boolean isTraced) {
        this.simulation = simulation;
        this.destination = destination;
        this.mode = mode;
        State state = simulation.state();
        backlog = new Backlog(state.schema());
        encoder = new EntryEncoder(state.schema());
        tracer = isTraced ? new Tracer(simulation, encoder, this::addEntry, () -> isOver) : null;
        finalState = new Snapshot(state.schema());
        keyframeIntervalTicks = KEYFRAME_INTERVAL_SECONDS * simulation.game().tickRate();
        Roster roster = simulation.roster();
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            if (roster.isPresent(seat)) {
                pilotsAtStart.put(seat, roster.name(seat));
            }
        }
    }

    void start(int firstTick) {
        if (tracer != null) {
            if (!Trace.fits(finalState.schema(), simulation.stepNames())) {
                fail("a trace holds at most " + Trace.MAX_COLUMNS + " columns and " + Trace.MAX_STEPS + " steps");
                return;
            }
            simulation.observe(tracer);
        }
        tick = firstTick;
        noteState();
        addKeyframe(tick == 0 && chain == 0 ? Keyframe.Type.START : Keyframe.Type.JOIN);
        thread.setDaemon(true);
        thread.start();
    }

    void add(Row row) {
        if (isOver) {
            return;
        }
        if (row.tick() != (row.isTick() ? tick + 1 : tick)) {
            fail("a row was not addressed to the next tick");
            return;
        }
        // The state's own tick is not trusted, since a desync can reach any column.
        tick = row.tick();
        noteState();
        if (tracer != null) {
            tracer.afterRow();
        }
        if (!simulation.agreesWith(row)) {
            addEntry(encoder.ownChecksum(checksum, chain));
        }
        addEntry(encoder.row(row));
        // Every peer takes its keyframes on the same ticks, whenever it began, so that they can be compared.
        if (!isOver && tick / keyframeIntervalTicks > keyframeTick / keyframeIntervalTicks) {
            addKeyframe(Keyframe.Type.PERIODIC);
        }
    }

    /** Keeps a row that the game threw on, so that the replay throws there too. */
    void addFatal(Row row) {
        tick = row.tick();
        addEntry(encoder.row(row));
    }

    void heal() {
        while (!isOver && !backlog.offerHeal(tick, simulation.state())) {
            waitForWriterOrFail();
        }
        if (!isOver) {
            encoder.restart();
            noteState();
        }
    }

    /** The reason is a {@link Ending.Reason#label}. */
    void end(String why) {
        if (isOver) {
            return;
        }
        // A game that threw in mid-row has left a state that no row explains.
        State state = simulation.state();
        hasFinalState = state.chain() == chain && state.checksum() == checksum;
        state.saveTo(finalState);
        reason = why;
        stop();
    }

    /** Lets the writer finish what it has, and waits for that. */
    void close() {
        stop();
        try {
            thread.join(mode == Mode.OFFLINE ? 0 : LIVE_CLOSE_TIMEOUT_MS);
            if (thread.isAlive()) {
                fail(TOO_SLOW);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            fail("the program was interrupted");
        }
    }

    /** Why the recording stopped early, as part of a sentence. */
    @Nullable
    String failure() {
        return failure;
    }

    private void noteState() {
        checksum = simulation.checksum();
        chain = simulation.state().chain();
    }

    private void addEntry(ByteWriter entry) {
        while (!isOver && !backlog.offerEntry(entry)) {
            waitForWriterOrFail();
        }
    }

    // A live keyframe that finds the last one still unwritten is tried again after the next row.
    private void addKeyframe(Keyframe.Type type) {
        while (!backlog.offerKeyframe(type, tick, simulation.state())) {
            if (!waitForWriter()) {
                return;
            }
        }
        encoder.restart();
        keyframeTick = tick;
        LockSupport.unpark(thread);
    }

    private void waitForWriterOrFail() {
        if (!waitForWriter()) {
            fail(TOO_SLOW);
        }
    }

    private boolean waitForWriter() {
        if (mode != Mode.OFFLINE || isOver) {
            return false;
        }
        LockSupport.unpark(thread);
        LockSupport.parkNanos(OFFLINE_WAIT_NANOS);
        return true;
    }

    private void fail(String cause) {
        if (failure == null) {
            failure = cause;
        }
        stop();
    }

    private void stop() {
        isOver = true;
        LockSupport.unpark(thread);
    }

    private void write() {
        long minFreeBytes = mode == Mode.AUTOMATIC ? AUTOMATIC_MIN_FREE_BYTES : 0;
        try (var writer = ReplayWriter.begin(
                destination,
                minFreeBytes,
                ReplayHeader.of(simulation, pilotsAtStart, tracer != null),
                simulation.setup().content().toBytes())) {
            writeUntilOver(writer);
            if (reason != null) {
                if (hasFinalState) {
                    writer.writeKeyframe(Keyframe.Type.FINAL, tick, finalState);
                }
                writer.writeEnd(tick, checksum, chain, reason);
            }
        } catch (IOException | RuntimeException | Error e) {
            // Even an Error must be noted, or an offline match would wait for this thread for ever.
            fail(Draft.reason(e));
        }
    }

    // Offline blocks never depend on the clock, so the same match always gives the same file.
    private void writeUntilOver(ReplayWriter writer) throws IOException {
        long flushedAtNanos = System.nanoTime() - FLUSH_INTERVAL_NANOS;
        while (true) {
            boolean wasOver = isOver;
            boolean worked = backlog.drainTo(writer);
            if (wasOver && !worked) {
                writer.flushRows();
                return;
            }
            if (mode != Mode.OFFLINE && System.nanoTime() - flushedAtNanos >= FLUSH_INTERVAL_NANOS) {
                flushedAtNanos = System.nanoTime();
                writer.flushRows();
            }
            if (!worked) {
                LockSupport.parkNanos(WRITER_IDLE_NANOS);
            }
        }
    }
}
