package dev.rowlock.bench.jmh;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.artemis.KryoSnapshot;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.Helper;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Saving and restoring a horde. Rowlock's restore includes a checksum of the restored state; the others' do not. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Snapshots extends Defaults {
    @Param({"M", "L"})
    public Size size;

    private RowlockHorde rowlock;
    private ArtemisHorde artemis;
    private KryoSnapshot kryo;

    @Setup
    public void takeFirstSnapshots() {
        rowlock = new RowlockHorde(size, Helper.NONE);
        artemis = new ArtemisHorde(size);
        kryo = new KryoSnapshot(artemis);
        rowlock.frame();
        artemis.frame();
        kryo.save();
    }

    @Benchmark
    public void rowlockSave() {
        rowlock.save();
    }

    @Benchmark
    public void rowlockRestore() {
        rowlock.restore();
    }

    @Benchmark
    public void byHandSave() {
        artemis.save();
    }

    @Benchmark
    public void byHandRestore() {
        artemis.restore();
    }

    @Benchmark
    public void kryoSave() {
        kryo.save();
    }

    @Benchmark
    public void kryoRestore() {
        kryo.restore();
    }
}
