package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.InstrumentedGame;
import dev.rowlock.cli.rerun.Stage;
import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.StateData;
import java.nio.ByteBuffer;
import java.util.List;

/** This machine's build of the rules under which the two runs were made, set up as they were. */
record LocalGame(Simulation<?> simulation, InstrumentedGame instrumented, List<Build> recordedBuilds) {
    Stage newStage() {
        return instrumented.newStage(simulation.setup());
    }

    /** Whether its line numbers are those of a build that made one of the runs. */
    boolean isRecordedBuild() {
        return recordedBuilds.stream().anyMatch(this::hasBytecodeOf);
    }

    boolean hasBytecodeOf(Build build) {
        long own = Build.of(simulation.game()).bytecodeHash();
        return own != 0 && build.bytecodeHash() == own;
    }

    boolean wereBuildsAlike() {
        return recordedBuilds.stream().distinct().count() == 1;
    }

    Snapshot snapshotOf(Bytes stored) {
        var snapshot = new Snapshot(simulation.state().schema());
        snapshot.readFrom(stored.toBuffer());
        return snapshot;
    }

    static Bytes stored(StateData state) {
        ByteBuffer buffer = ByteBuffer.allocate(state.storedBytes());
        state.writeTo(buffer);
        return Bytes.of(buffer.array());
    }

    static Bytes stored(Row row) {
        var out = new ByteWriter(RowCodec.MAX_ROW_BYTES);
        new RowCodec().encode(row, out);
        byte[] bytes = new byte[out.length()];
        out.buffer().getBytes(0, bytes);
        return Bytes.of(bytes);
    }

    /** Runs the game's code, and returns whether it ran to its end. If not, the finding gets a note. */
    static boolean attempt(String what, Finding finding, Runnable gameCode) {
        try {
            gameCode.run();
            return true;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            finding.notes.add(what + " on this machine threw " + e + ".");
            return false;
        }
    }
}
