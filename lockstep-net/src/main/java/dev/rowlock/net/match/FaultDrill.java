package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.content.Spelling;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.TableSchema;
import java.util.List;
import java.util.function.Consumer;

/**
 * Causes a desync on purpose, to rehearse its report: it flips the lowest bit of one value on this peer, after the
 * last step of one tick. Add it to a match with {@link MatchConfig#observer}.
 */
public final class FaultDrill implements RowObserver {
    private final int tick;
    private final ColumnName column;
    private final int index;
    private final Consumer<String> notices;
    private int lastRowTick;
    private boolean isInTickRow;
    private boolean isSettled;

    /**
     * A drill that has yet to be {@link #requireIn checked}.
     *
     * @param tick from 1; it will be the tick of the finding
     * @param index the row in the column's table
     * @param notices takes one sentence: that the value was flipped, or why it was not
     */
    public FaultDrill(int tick, ColumnName column, int index, Consumer<String> notices) {
        this.tick = tick;
        this.column = column;
        this.index = index;
        this.notices = notices;
    }

    /**
     * Checks that a state can hold the value.
     *
     * @throws IllegalArgumentException with a sentence for the user, which offers the nearest valid name
     */
    public void requireIn(Schema schema) {
        // The library's bookkeeping is left out: with that wrong, a state cannot even be stored.
        List<ColumnName> columns = schema.columnNames().stream()
                .filter(name -> !name.column().startsWith("$"))
                .toList();
        if (!columns.contains(column)) {
            String nearest = Spelling.nearest(
                            column.toString(),
                            columns.stream().map(ColumnName::toString).toList())
                    .orElseThrow();
            throw new IllegalArgumentException(
                    "There is no column " + column + " to inject a fault into; the nearest is " + nearest + ".");
        }
        for (TableSchema table : schema.tables()) {
            if (table.name().equals(column.table()) && (index < 0 || index >= table.capacity())) {
                throw new IllegalArgumentException("The table " + table.name() + " has no row " + index
                        + "; choose an index from 0 to " + (table.capacity() - 1) + ".");
            }
        }
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        try {
            requireIn(simulation.state().schema());
        } catch (IllegalArgumentException e) {
            settle("No fault will be injected. " + e.getMessage());
        }
        lastRowTick = simulation.tick();
        int lastStep = simulation.stepNames().size() - 1;
        simulation.observe(new StepObserver() {
            @Override
            public void beforeRow(Row row) {
                isInTickRow = row.isTick();
            }

            @Override
            public void afterStep(int step) {
                if (step == lastStep && isInTickRow && lastRowTick + 1 == tick && !isSettled) {
                    flip(simulation);
                }
            }
        });
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        lastRowTick = row.tick();
    }

    @Override
    public void onEnd(Ending ending) {
        if (!isSettled) {
            settle("No fault was injected, as this peer never played tick " + tick + "; choose a tick that it plays.");
        }
    }

    private void flip(Simulation<?> simulation) {
        String row = column.table() + "[" + index + "]";
        settle(
                simulation.state().flipLowestBit(column, index)
                        ? "Injected a fault into " + row + "." + column.column() + " at tick " + tick + "."
                        : "No fault was injected, as " + row + " is not live at tick " + tick
                                + "; choose another index or tick.");
    }

    private void settle(String sentence) {
        isSettled = true;
        notices.accept(sentence);
    }
}
