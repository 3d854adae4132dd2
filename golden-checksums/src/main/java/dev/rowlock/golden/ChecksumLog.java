package dev.rowlock.golden;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.TableSchema;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A run's checksums as text: the rules identity, the tables' names, then {@code tick checksum marks} for the
 * start and each row that changed the state. A mark is twelve bits of a table's hash, in two characters. A line has
 * those of the tables that it changed, in runs: {@code 4:dKE+} marks the tables at index 4 and 5.
 */
final class ChecksumLog implements RowObserver {
    private static final HexFormat HEX = HexFormat.of();
    private static final int HEADER_LINES = 2;
    private static final int MARK_LENGTH = 2;

    private final List<String> lines = new ArrayList<>();
    private List<String> tables = List.of();
    private int[] tableOfColumn = {};
    private long[] tableHashes = {};
    private int lastTick;

    @Override
    public void onStart(Simulation<?> simulation) {
        Schema schema = simulation.state().schema();
        tables = schema.tables().stream().map(TableSchema::name).toList();
        tableOfColumn = schema.columnNames().stream()
                .mapToInt(column -> tables.indexOf(column.table()))
                .toArray();
        tableHashes = new long[tables.size()];
        lines.add(simulation.identity().toString());
        lines.add("tick checksum " + String.join(",", tables));
        addLine(simulation);
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        addLine(simulation);
    }

    int lineCount() {
        return lines.size();
    }

    int lastTick() {
        return lastTick;
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    /** Where pinned lines first tell another story, as the end of a sentence. */
    Optional<String> firstDifferenceFrom(List<String> pinned) {
        int index = Arrays.mismatch(lines.toArray(), pinned.toArray());
        if (index < 0) {
            return Optional.empty();
        }
        if (index < HEADER_LINES || index == lines.size() || index == pinned.size()) {
            return Optional.of("on line " + (index + 1) + " of its text, which does not belong to its replay");
        }
        Line ours = Line.parse(lines.get(index));
        Line theirs = Line.parse(pinned.get(index));
        // If a row of a hold changed the state on one side only, that side's line is the earlier.
        int order = Integer.compare(ours.tick, theirs.tick);
        Line quiet = new Line(0, Map.of());
        List<String> differing = differingTables(order > 0 ? quiet : ours, order < 0 ? quiet : theirs);
        String where = differing.isEmpty()
                ? "a table that its marks do not tell"
                : (differing.size() == 1 ? "the table " : "the tables ") + String.join(", ", differing);
        return Optional.of("at tick " + Math.min(ours.tick, theirs.tick) + ", in " + where);
    }

    private List<String> differingTables(Line left, Line right) {
        return IntStream.range(0, tables.size())
                .filter(i -> !Objects.equals(left.marks.get(i), right.marks.get(i)))
                .mapToObj(tables::get)
                .toList();
    }

    private void addLine(Simulation<?> simulation) {
        long[] hashes = hashTables(simulation.state());
        if (Arrays.equals(hashes, tableHashes)) {
            return;
        }
        var line = new StringBuilder(simulation.tick() + " " + HEX.toHexDigits(simulation.checksum()));
        boolean isInRun = false;
        for (int table = 0; table < hashes.length; table++) {
            boolean hasChanged = hashes[table] != tableHashes[table];
            if (hasChanged) {
                line.append(isInRun ? "" : " " + table + ":").append(mark(hashes[table]));
            }
            isInRun = hasChanged;
        }
        lines.add(line.toString());
        tableHashes = hashes;
        lastTick = simulation.tick();
    }

    // Multiplying by a large odd number carries every bit of a column's hash up into the mark's twelve.
    private long[] hashTables(State state) {
        long[] hashes = new long[tables.size()];
        Arrays.fill(hashes, 1);
        for (int column = 0; column < tableOfColumn.length; column++) {
            int table = tableOfColumn[column];
            hashes[table] = (hashes[table] + state.columnHash(column)) * 0x9E3779B97F4A7C15L;
        }
        return hashes;
    }

    private static String mark(long hash) {
        byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(hash).array();
        return Base64.getEncoder().encodeToString(bytes).substring(0, MARK_LENGTH);
    }

    private record Line(int tick, Map<Integer, String> marks) {
        private static final Pattern TICK = Pattern.compile("\\d{1,9}(?= )");
        private static final Pattern RUN = Pattern.compile(" (\\d{1,9}):(\\S+)");

        /** A garbled line stands for no tick, so the other side's is named. */
        static Line parse(String text) {
            var marks = new HashMap<Integer, String>();
            for (Matcher run = RUN.matcher(text); run.find(); ) {
                int table = Integer.parseInt(run.group(1));
                for (int at = run.start(2); at + MARK_LENGTH <= run.end(2); at += MARK_LENGTH) {
                    marks.put(table++, text.substring(at, at + MARK_LENGTH));
                }
            }
            Matcher tick = TICK.matcher(text);
            return new Line(tick.lookingAt() ? Integer.parseInt(tick.group()) : Integer.MAX_VALUE, marks);
        }
    }
}
