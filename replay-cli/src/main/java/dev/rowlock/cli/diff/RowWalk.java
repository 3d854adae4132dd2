package dev.rowlock.cli.diff;

import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.net.replay.Trace;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads two replays side by side over the ticks that both hold, and stops at the first row that differs. */
final class RowWalk implements AutoCloseable {
    final RowCursor left;
    final RowCursor right;

    private final int columns;
    private final int[] tracedSteps;
    private int tick;
    private @Nullable Integer lastAgreedTick;
    private boolean agreedOnRowBefore;
    private boolean endedTogether;
    private int step;

    /** Takes over the cursors. */
    RowWalk(ReplayHeader leftHeader, RowCursor left, ReplayHeader rightHeader, RowCursor right) {
        this.left = left;
        this.right = right;
        columns = leftHeader.schema().columnNames().size();
        int steps = leftHeader.stepNames().size();
        boolean areTracesAlike = leftHeader.stepNames().equals(rightHeader.stepNames());
        tracedSteps = leftHeader.isTraced() && rightHeader.isTraced() && areTracesAlike
                ? IntStream.range(Trace.BEFORE_ROW, steps).toArray()
                : new int[0];
    }

    /** Walks from the beginnings of two replays that start on the same state. */
    Stop walkFromAgreed(int startTick) throws ReplayException {
        tick = startTick;
        agree();
        return walk(left.next(), right.next());
    }

    /** Walks from the first tick after a given one. */
    Stop walkAfter(int startTick) throws ReplayException {
        tick = startTick;
        return walk(skipPast(left, startTick), skipPast(right, startTick));
    }

    /** Of the row that it stopped on, or of the last that both hold. */
    int tick() {
        return tick;
    }

    @Nullable
    Integer lastAgreedTick() {
        return lastAgreedTick;
    }

    /** Whether the states were seen to agree just before the row that it stopped on, or else after the last row. */
    boolean agreedOnRowBefore() {
        return agreedOnRowBefore;
    }

    boolean endedTogether() {
        return endedTogether;
    }

    /** After {@link Stop#TRACE}: the first step after which the traces differ. */
    int step() {
        return step;
    }

    /** After {@link Stop#TRACE}: the numbers of the columns that differ after that step. */
    List<Integer> differingColumns() {
        return IntStream.range(0, columns).filter(this::differs).boxed().toList();
    }

    /** After {@link Stop#INPUT}: the first pilot whose input differs, if it is not the commands that do. */
    OptionalInt differingPilot() {
        if (left.row().isTick() == right.row().isTick()) {
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                if (left.row().input(pilot) != right.row().input(pilot)) {
                    return OptionalInt.of(pilot);
                }
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public void close() {
        left.close();
        right.close();
    }

    private Stop walk(boolean leftHasFirst, boolean rightHasFirst) throws ReplayException {
        boolean leftHasRow = leftHasFirst;
        boolean rightHasRow = rightHasFirst;
        while (leftHasRow && rightHasRow) {
            Stop stop = compare(left.row(), right.row());
            if (stop != Stop.END) {
                return stop;
            }
            leftHasRow = left.next();
            rightHasRow = right.next();
        }
        endedTogether = leftHasRow == rightHasRow;
        return Stop.END;
    }

    private Stop compare(Row one, Row other) {
        tick = Math.max(one.tick(), other.tick());
        if (one.isTick() != other.isTick()
                || differingPilot().isPresent()
                || !areAlike(one.commands(), other.commands())) {
            return Stop.INPUT;
        }
        if (findDifferingStep()) {
            return Stop.TRACE;
        }
        boolean bothHaveChecksums = one.hasChecksum() && other.hasChecksum();
        if (bothHaveChecksums && (one.checksum() != other.checksum() || one.chain() != other.chain())) {
            return Stop.CHECKSUM;
        }
        agreedOnRowBefore = false;
        if (bothHaveChecksums || tracedSteps.length > 0) {
            agree();
        }
        return Stop.END;
    }

    private void agree() {
        lastAgreedTick = tick;
        agreedOnRowBefore = true;
    }

    private boolean findDifferingStep() {
        for (int traced : tracedSteps) {
            step = traced;
            for (int column = 0; column < columns; column++) {
                if (differs(column)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean differs(int column) {
        return left.trace().orElseThrow().hash(step, column)
                != right.trace().orElseThrow().hash(step, column);
    }

    private static boolean skipPast(RowCursor cursor, int tick) throws ReplayException {
        boolean hasRow = cursor.next();
        while (hasRow && cursor.row().tick() <= tick) {
            hasRow = cursor.next();
        }
        return hasRow;
    }

    private static boolean areAlike(CommandList one, CommandList other) {
        return one.size() == other.size()
                && (one.size() == 0 || IntStream.range(0, one.size()).allMatch(i -> areAlike(one, other, i)));
    }

    private static boolean areAlike(CommandList one, CommandList other, int i) {
        return one.type(i) == other.type(i)
                && one.sender(i) == other.sender(i)
                && one.length(i) == other.length(i)
                && IntStream.range(0, one.length(i)).allMatch(at -> one.value(i, at) == other.value(i, at));
    }

    /** Why a walk stopped. */
    enum Stop {
        INPUT,
        TRACE,
        CHECKSUM,
        END
    }
}
