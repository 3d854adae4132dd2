package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.input.Row;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Hashes the state around every step, and passes on a note of what changed. It allocates nothing. */
final class Tracer implements StepObserver {
    private final Simulation<?> simulation;
    private final IntUnaryOperator hashOfColumn;
    private final int lastStep;
    private final EntryEncoder encoder;
    private final Consumer<ByteWriter> notes;
    private final BooleanSupplier isOver;

    Tracer(Simulation<?> simulation, EntryEncoder encoder, Consumer<ByteWriter> notes, BooleanSupplier isOver) {
        this.encoder = encoder;
        this.notes = notes;
        this.isOver = isOver;
        this.simulation = simulation;
        hashOfColumn = column -> simulation.state().columnHash(column);
        lastStep = simulation.stepNames().size() - 1;
    }

    @Override
    public void beforeRow(Row row) {
        afterStep(Trace.BEFORE_ROW);
    }

    @Override
    public void afterStep(int step) {
        // A simulation keeps its observers, and can outlive a recording.
        if (step != lastStep && !isOver.getAsBoolean()) {
            simulation.state().checksum();
            note(step);
        }
    }

    /** The last step takes the row's own hashes, which cost nothing and include whatever another observer did. */
    void afterRow() {
        note(lastStep);
    }

    private void note(int step) {
        ByteWriter note = encoder.step(step, hashOfColumn);
        if (note.length() > 0) {
            notes.accept(note);
        }
    }
}
