package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.state.Schema;
import java.util.Arrays;
import java.util.List;

/** The recording peer's hash of every column, before one row and after each of its steps. Its cursor reuses it. */
public final class Trace {
    /** Stands for a step, to ask how the row found the state. A change there was made from outside any row. */
    public static final int BEFORE_ROW = -1;

    // A step that changes every column must fit in the space of the largest row.
    static final int MAX_COLUMNS = 8192;
    static final int MAX_STEPS = 512;

    private final int[] latest;
    private final int[][] points;
    private int pointsRead;

    Trace(ReplayHeader header) {
        latest = new int[header.schema().columnNames().size()];
        points = new int[header.stepNames().size() - BEFORE_ROW][latest.length];
    }

    /**
     * What {@link dev.rowlock.sim.state.StateData#columnHash} gave. A step that did not run changed nothing.
     *
     * @param step an index into {@link ReplayHeader#stepNames}, or {@link #BEFORE_ROW}
     * @param column an index into {@link Schema#columnNames}
     */
    public int hash(int step, int column) {
        return points[step - BEFORE_ROW][column];
    }

    static boolean fits(Schema schema, List<String> stepNames) {
        return schema.columnNames().size() <= MAX_COLUMNS && stepNames.size() <= MAX_STEPS;
    }

    /** Reads what {@link EntryEncoder#step} wrote, after its first byte. */
    void readStep(ByteReader in) {
        int point = in.getVarint();
        if (point < pointsRead || point >= points.length) {
            throw new MalformedException("a traced step out of order");
        }
        keepLatestUpTo(point);
        int column = -1;
        for (int distance = in.getVarint(); distance != 0; distance = in.getVarint()) {
            if (distance < 0 || distance >= latest.length - column) {
                throw new MalformedException("a trace of a column that the state lacks");
            }
            column += distance;
            latest[column] = in.getInt();
        }
        keepLatestUpTo(point + 1);
    }

    void finishRow() {
        keepLatestUpTo(points.length);
        pointsRead = 0;
    }

    void restart() {
        Arrays.fill(latest, 0);
        pointsRead = 0;
    }

    private void keepLatestUpTo(int end) {
        for (; pointsRead < end; pointsRead++) {
            System.arraycopy(latest, 0, points[pointsRead], 0, latest.length);
        }
    }
}
