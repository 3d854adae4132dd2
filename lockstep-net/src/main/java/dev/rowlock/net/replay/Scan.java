package dev.rowlock.net.replay;

import dev.rowlock.net.replay.RowCursor.Step;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/** One pass over a whole replay, which checks every block and counts what it holds. */
final class Scan {
    private static final int COMMAND_TYPES = 256;

    private final ReplayHeader header;
    private final RowCursor cursor;
    private final PilotTally pilots;
    private final DesyncTally desyncs = new DesyncTally();
    private final List<Keyframe> keyframes = new ArrayList<>();
    private final long[] commandCounts = new long[COMMAND_TYPES];
    private long rows;
    private long checksumRows;
    private long keyframeBytes;
    private long playEnd;

    /** The cursor must stand on the first keyframe. */
    Scan(ReplayHeader header, RowCursor cursor) {
        this.header = header;
        this.cursor = cursor;
        pilots = new PilotTally(header);
    }

    Summary run(long fileBytes) throws ReplayException {
        if (!cursor.keyframe().type().beginsRecording()) {
            throw cursor.block().damaged("a first keyframe that is not a beginning");
        }
        for (Step step = Step.KEYFRAME; step != Step.FINISHED; step = cursor.step()) {
            if (step == Step.ROW) {
                countRow(cursor.row());
            } else {
                countKeyframe(cursor.block());
            }
            playEnd = cursor.block().end();
        }
        EndRecord end = cursor.end();
        if (end != null && !end.index().equals(keyframes)) {
            throw cursor.block().damaged(EndRecord.FALSE_INDEX);
        }
        desyncs.finish();
        return new Summary(
                cursor.tick(),
                rows,
                checksumRows,
                pilots.pilots(),
                commandsByName(),
                List.copyOf(keyframes),
                desyncs.desyncs(),
                desyncs.disputedKeyframes(),
                playEnd - keyframes.get(0).position() - keyframeBytes,
                keyframeBytes,
                fileBytes,
                end == null ? Optional.empty() : Optional.of(end.reason()),
                end == null ? OptionalLong.empty() : OptionalLong.of(end.checksum()));
    }

    private void countRow(Row row) {
        rows++;
        checksumRows += row.hasChecksum() ? 1 : 0;
        CommandList commands = row.commands();
        for (int i = 0; i < commands.size(); i++) {
            commandCounts[commands.type(i)]++;
        }
        pilots.add(row);
        desyncs.add(row, cursor.hostsIfOther() != null);
    }

    private void countKeyframe(BlockReader block) throws ReplayException {
        if (keyframes.size() == Format.MAX_KEYFRAMES) {
            throw block.damaged("more than " + Format.MAX_KEYFRAMES + " keyframes");
        }
        if (!desyncs.add(cursor.keyframe())) {
            throw block.damaged("a heal with no desync before it");
        }
        keyframes.add(cursor.keyframe());
        keyframeBytes += block.end() - block.start();
    }

    // A modified client can send a type that the game never declared.
    private Map<String, Long> commandsByName() {
        List<String> names = header.commandNames();
        var byName = new TreeMap<String, Long>();
        for (int type = 0; type < COMMAND_TYPES; type++) {
            if (commandCounts[type] > 0) {
                byName.put(type < names.size() ? names.get(type) : "#" + type, commandCounts[type]);
            }
        }
        return Collections.unmodifiableMap(byName);
    }
}
