package dev.rowlock.bench.jmh;

import dev.rowlock.bench.Contender;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.HelperThread;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A tick of each contender at each size, each in a JVM of its own. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Ticks extends Defaults {
    @Param
    public Size size;

    @Param
    public Contender contender;

    private final HelperThread helper = new HelperThread();
    private Horde horde;

    @Setup
    public void settle() {
        horde = contender.settled(size, helper);
    }

    @TearDown
    public void close() {
        helper.close();
    }

    @Benchmark
    public void tick() {
        horde.tick();
    }
}
