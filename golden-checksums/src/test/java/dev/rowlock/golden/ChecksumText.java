package dev.rowlock.golden;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;

/**
 * A run's checksums as text: the rules identity, the start, then lines of {@code tick checksum trail}. A
 * trail has the chain's lowest byte after each tick of its line, which places a difference in two
 * characters a tick.
 */
final class ChecksumText implements RowObserver {
    private static final HexFormat HEX = HexFormat.of();
    private static final int TICKS_PER_LINE = 30;
    private static final int LINES_AT_TICK_ZERO = 2;

    private final List<String> fullLines = new ArrayList<>();
    private final StringBuilder trail = new StringBuilder();
    private int tick;
    private long checksum;

    @Override
    public void onStart(Simulation<?> simulation) {
        fullLines.add(simulation.identity().toString());
        fullLines.add("0 " + HEX.toHexDigits(simulation.checksum()));
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        if (row.isTick()) {
            tick = simulation.tick();
            checksum = simulation.checksum();
            trail.append(HEX.toHexDigits((byte) simulation.state().chain()));
            if (tick % TICKS_PER_LINE == 0) {
                fullLines.add(currentLine());
                trail.setLength(0);
            }
        }
    }

    List<String> lines() {
        var lines = new ArrayList<>(fullLines);
        if (!trail.isEmpty()) {
            lines.add(currentLine());
        }
        return lines;
    }

    /** The first tick at which other lines tell another story. */
    OptionalInt firstDifferenceFrom(List<String> pinned) {
        List<String> lines = lines();
        int index = Arrays.mismatch(lines.toArray(), pinned.toArray());
        if (index < 0) {
            return OptionalInt.empty();
        }
        if (index < LINES_AT_TICK_ZERO) {
            return OptionalInt.of(0);
        }
        char[] ours = trailAt(lines, index);
        int character = Arrays.mismatch(ours, trailAt(pinned, index));
        int ticksAlike = (character < 0 ? ours.length - 1 : character) / 2;
        return OptionalInt.of((index - LINES_AT_TICK_ZERO) * TICKS_PER_LINE + ticksAlike + 1);
    }

    private String currentLine() {
        return tick + " " + HEX.toHexDigits(checksum) + " " + trail;
    }

    private static char[] trailAt(List<String> lines, int index) {
        String line = index < lines.size() ? lines.get(index) : "";
        return line.substring(line.lastIndexOf(' ') + 1).toCharArray();
    }
}
