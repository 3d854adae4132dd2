package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.state.Schema;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The recording peer's hash of every column, before one row and after each of its steps. Its cursor reuses it. */
public final class Trace {
    /** Stands for a step, to ask how the row found the state. A change there was made from outside any row. */
    public static final int BEFORE_ROW = -1;

    // A step that changes every column must fit in the space of the largest row.
    static final int MAX_COLUMNS = 8192;
    static final int MAX_STEPS = 512;

    // Only changes are kept, so that a row costs what its notes do, however many steps and columns there are.
    private final int[] afterLastRow;
    private final int[][] byPoint;
    private final BitSet[] changedPoints;
    private final BitSet changedColumns = new BitSet();
    private int pointsRead;
    private boolean isRowFinished;

    Trace(ReplayHeader header) {
        afterLastRow = new int[header.schema().columnNames().size()];
        byPoint = new int[header.stepNames().size() - BEFORE_ROW][afterLastRow.length];
        changedPoints = Stream.generate(BitSet::new).limit(afterLastRow.length).toArray(BitSet[]::new);
    }

    /**
     * What {@link dev.rowlock.sim.state.StateData#columnHash} gave. A step that did not run changed nothing.
     *
     * @param step an index into {@link ReplayHeader#stepNames}, or {@link #BEFORE_ROW}
     * @param column an index into {@link Schema#columnNames}
     */
    public int hash(int step, int column) {
        int point = changedPoints[column].previousSetBit(Objects.checkIndex(step - BEFORE_ROW, byPoint.length));
        return point < 0 ? afterLastRow[column] : byPoint[point][column];
    }

    static boolean fits(Schema schema, List<String> stepNames) {
        return schema.columnNames().size() <= MAX_COLUMNS && stepNames.size() <= MAX_STEPS;
    }

    /** Reads what {@link EntryEncoder#step} wrote, after its first byte. */
    void readStep(ByteReader in) {
        beginRow();
        int point = in.getVarint();
        if (point < pointsRead || point >= byPoint.length) {
            throw new MalformedException("a traced step out of order");
        }
        pointsRead = point + 1;
        int column = -1;
        for (int distance = in.getVarint(); distance != 0; distance = in.getVarint()) {
            if (distance < 0 || distance >= afterLastRow.length - column) {
                throw new MalformedException("a trace of a column that the state lacks");
            }
            column += distance;
            byPoint[point][column] = in.getInt();
            changedPoints[column].set(point);
            changedColumns.set(column);
        }
    }

    void finishRow() {
        beginRow();
        isRowFinished = true;
    }

    void restart() {
        forgetChanges();
        Arrays.fill(afterLastRow, 0);
    }

    private void beginRow() {
        if (isRowFinished) {
            forgetChanges();
        }
    }

    private void forgetChanges() {
        for (int column = changedColumns.nextSetBit(0); column >= 0; column = changedColumns.nextSetBit(column + 1)) {
            afterLastRow[column] = byPoint[changedPoints[column].length() - 1][column];
            changedPoints[column].clear();
        }
        changedColumns.clear();
        pointsRead = 0;
        isRowFinished = false;
    }
}
