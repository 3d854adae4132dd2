package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.state.ColumnName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceTest {
    @TempDir
    Path folder;

    @Test
    void aTraceHoldsEveryColumnsHashAfterEveryStepFromAnyKeyframe() throws ReplayException {
        Path file = folder.resolve("a.replay");
        var seen = new ArrayList<List<Integer>>();
        try (var recorder = Recorder.create(file, Mode.OFFLINE).traced(true)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board();
            var state = voyage.simulation.state();
            int columns = state.schema().columnNames().size();
            voyage.simulation.observe(step -> {
                state.checksum();
                seen.add(IntStream.range(0, columns).mapToObj(state::columnHash).toList());
            });
            voyage.sail(400);
            recorder.onEnd(Voyage.FINISHED);
        }
        try (Replay replay = Replay.open(file)) {
            assertEquals(
                    List.of("(commands)", "sail", "(end of row)"),
                    replay.header().stepNames());
            for (Keyframe keyframe : replay.keyframes()) {
                assertEquals(seen.subList(3 * keyframe.tick(), seen.size()), hashesOfTicksAfter(keyframe, replay));
            }
        }
        assertEquals(Status.OK, Regatta.verifyEveryWay(file, Drift.SOUND).status());
    }

    @Test
    void aSupersededRecordingStopsHashingAndTheNextOneIsTraced() throws ReplayException {
        var recorder = Recorder.create(folder.resolve("a.replay"), Mode.OFFLINE).traced(true);
        try (recorder) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder).board().sail(40);
            assertTrue(isHashedWithinATick(voyage));
            recorder.onSuperseded();
            assertFalse(isHashedWithinATick(voyage));
            recorder.onRejoin(voyage.simulation);
            assertTrue(isHashedWithinATick(voyage));
            recorder.onEnd(Voyage.FINISHED);
        }
        assertEquals(folder.resolve("a-2.replay"), recorder.file());
        try (Replay replay = Replay.open(recorder.file())) {
            assertEquals(
                    3, hashesOfTicksAfter(replay.keyframes().get(0), replay).size());
        }
    }

    @Test
    void twoPeersTracesPartAtTheSystemThatWentWrong() throws ReplayException {
        var match = new Regatta(folder);
        match.hostsBuild = Drift.onTick(-1, boats -> {});
        match.joinersBuild = Drift.onTick(200, boats -> boats.gust[1]++);
        assertEquals("200 bug boats.gust", firstDifference(match));
    }

    @Test
    void aDrillShowsAtTheEndOfItsRow() throws ReplayException {
        var match = new Regatta(folder);
        match.joiner.observer(Regatta.fault(77, Regatta.BOAT_X));
        assertEquals("77 (end of row) boats.x", firstDifference(match));
    }

    @Test
    void aWriteBetweenRowsShowsBeforeTheNextOne() throws ReplayException {
        var match = new Regatta(folder);
        match.joiner.observer((simulation, row) -> {
            if (row.tick() == 77) {
                simulation.state().flipLowestBit(Regatta.BOAT_X, 0);
            }
        });
        assertEquals("78 before boats.x", firstDifference(match));
    }

    @Test
    void anOrdinaryReplayHasStepNamesButNoTrace() throws ReplayException {
        Path file = folder.resolve("a.replay");
        Voyage.record(file, Drift.SOUND, 5);
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            assertTrue(rows.next());
            assertEquals(Optional.empty(), rows.trace());
            assertEquals(3, replay.header().stepNames().size());
        }
    }

    // A column's hash changes only when the state is hashed, which an untraced row does after its last step.
    private static boolean isHashedWithinATick(Voyage voyage) {
        var state = voyage.simulation.state();
        int column = state.schema().columnNames().indexOf(new ColumnName("match", "tick"));
        var hashes = new ArrayList<>(List.of(state.columnHash(column)));
        voyage.simulation.observe(step -> hashes.add(state.columnHash(column)));
        voyage.sail(1);
        return !hashes.get(0).equals(hashes.get(1));
    }

    private static List<List<Integer>> hashesOfTicksAfter(Keyframe keyframe, Replay replay) throws ReplayException {
        var hashes = new ArrayList<List<Integer>>();
        int columns = replay.header().schema().columnNames().size();
        try (RowCursor rows = replay.rowsAfter(keyframe)) {
            while (rows.next()) {
                Trace trace = rows.trace().orElseThrow();
                IntStream.range(0, rows.row().isTick() ? 3 : 0)
                        .mapToObj(step -> IntStream.range(0, columns)
                                .mapToObj(column -> trace.hash(step, column))
                                .toList())
                        .forEach(hashes::add);
            }
        }
        return hashes;
    }

    private static String firstDifference(Regatta match) throws ReplayException {
        match.isTraced = true;
        match.play();
        try (Replay host = Replay.open(match.hostFile);
                Replay joiner = Replay.open(match.joinerFile);
                RowCursor left = host.rows();
                RowCursor right = joiner.rows()) {
            List<String> steps = host.header().stepNames();
            List<ColumnName> columns = host.header().schema().columnNames();
            while (left.next() && right.next()) {
                for (int step = Trace.BEFORE_ROW; step < steps.size(); step++) {
                    for (int column = 0; column < columns.size(); column++) {
                        if (left.trace().orElseThrow().hash(step, column)
                                != right.trace().orElseThrow().hash(step, column)) {
                            return left.row().tick() + " " + (step < 0 ? "before" : steps.get(step)) + " "
                                    + columns.get(column);
                        }
                    }
                }
            }
            return "none";
        }
    }
}
