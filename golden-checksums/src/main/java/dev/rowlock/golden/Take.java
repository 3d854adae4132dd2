package dev.rowlock.golden;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.State;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a tape goes when nothing disturbs it. Each property plays it in some other way, and must get the same. */
final class Take<W> {
    private static final int MAX_DIFFERENCES = 5;

    final Tape<W> tape;

    private final long[] checksums;
    private final int[][] columnHashes;

    Take(Tape<W> tape) {
        this.tape = tape;
        checksums = new long[rows()];
        columnHashes = new int[rows()][];
        Simulation<W> simulation = newSimulation();
        int columns = simulation.state().schema().columnNames().size();
        for (int row = 0; row < rows(); row++) {
            apply(simulation, row);
            checksums[row] = simulation.checksum();
            columnHashes[row] = IntStream.range(0, columns)
                    .map(simulation.state()::columnHash)
                    .toArray();
        }
    }

    int rows() {
        return tape.rows();
    }

    Simulation<W> newSimulation() {
        return new Simulation<>(tape.game, tape.setup);
    }

    /** A source of choices that is the same whenever this take is tried, and unlike the one that made its rows. */
    SplittableRandom newRandom() {
        return new SplittableRandom(~tape.setup.seed());
    }

    void apply(Simulation<?> simulation, int row) {
        run(row, "The game", () -> simulation.apply(tape.row(row)));
    }

    /** Runs a game's code on reaching a row. Whatever it throws is a finding. */
    void run(int row, String culprit, Runnable code) {
        try {
            code.run();
        } catch (RuntimeException | AssertionError e) {
            throw new Finding(culprit + " failed at tick " + tickOf(row) + ": " + e, tape, row + 1, e);
        }
    }

    /** Applies a row, which must lead where it did in the take. */
    void follow(Simulation<?> simulation, int row, Suspicion suspicion) {
        run(row, suspicion.circumstance() + ", the game", () -> simulation.apply(tape.row(row)));
        if (simulation.checksum() != checksums[row]) {
            throw difference(simulation, row, suspicion);
        }
    }

    /** Hashes the state again, which must be as the take's was after a row. */
    void requireState(Simulation<?> simulation, int row, Suspicion suspicion) {
        if (simulation.state().checksum() != checksums[row]) {
            throw difference(simulation, row, suspicion);
        }
    }

    Finding finding(int row, String sentence) {
        return new Finding(sentence, tape, row + 1, null);
    }

    int tickOf(int row) {
        return tape.row(row).tick();
    }

    private Finding difference(Simulation<?> simulation, int row, Suspicion suspicion) {
        return finding(
                row,
                suspicion.circumstance() + ", the state first differs at tick " + tickOf(row) + ": "
                        + describe(simulation.state(), row) + ". " + suspicion.advice());
    }

    // The take keeps no states, so the values come from playing it again. A game can be so erratic that this
    // run sides with the suspect, and then the hashes still name the columns.
    private String describe(State suspect, int lastRow) {
        Simulation<W> again = newSimulation();
        for (int row = 0; row <= lastRow; row++) {
            apply(again, row);
        }
        List<?> found = again.state().diff(suspect).limit(MAX_DIFFERENCES).toList();
        if (found.isEmpty()) {
            List<ColumnName> names = suspect.schema().columnNames();
            found = IntStream.range(0, names.size())
                    .filter(column -> suspect.columnHash(column) != columnHashes[lastRow][column])
                    .mapToObj(names::get)
                    .limit(MAX_DIFFERENCES)
                    .toList();
        }
        return found.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    /**
     * The words around a difference.
     *
     * @param circumstance what was done, as the start of a sentence
     * @param advice a sentence on the likely cause
     */
    record Suspicion(String circumstance, String advice) {}
}
