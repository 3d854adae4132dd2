package dev.rowlock.bench.jmh;

import com.badlogic.gdx.math.MathUtils;
import dev.rowlock.sim.math.Fixed;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/**
 * Rowlock's maths beside {@link StrictMath}, which is also the same on every platform, and beside libGDX, whose float
 * approximations are coarser.
 */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Maths.COUNT)
public class Maths extends Defaults {
    static final int COUNT = 4_096;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] x = random.ints(COUNT, -Fixed.of(4), Fixed.of(4)).toArray();
    private final int[] y = random.ints(COUNT, -Fixed.of(4), Fixed.of(4)).toArray();
    private final float[] floatX = toFloats(x);
    private final float[] floatY = toFloats(y);
    private final int[] ints = new int[COUNT];
    private final float[] floats = new float[COUNT];

    @Benchmark
    public void sinRowlock() {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = Fixed.sin(x[i]);
        }
    }

    @Benchmark
    public void sinStrictMath() {
        for (int i = 0; i < COUNT; i++) {
            floats[i] = (float) StrictMath.sin(floatX[i]);
        }
    }

    @Benchmark
    public void sinLibgdx() {
        for (int i = 0; i < COUNT; i++) {
            floats[i] = MathUtils.sin(floatX[i]);
        }
    }

    @Benchmark
    public void atan2Rowlock() {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = Fixed.atan2(y[i], x[i]);
        }
    }

    @Benchmark
    public void atan2StrictMath() {
        for (int i = 0; i < COUNT; i++) {
            floats[i] = (float) StrictMath.atan2(floatY[i], floatX[i]);
        }
    }

    @Benchmark
    public void atan2Libgdx() {
        for (int i = 0; i < COUNT; i++) {
            floats[i] = MathUtils.atan2(floatY[i], floatX[i]);
        }
    }

    @Benchmark
    public void lengthRowlock() {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = Fixed.length(x[i], y[i]);
        }
    }

    @Benchmark
    public void lengthStrictMath() {
        for (int i = 0; i < COUNT; i++) {
            floats[i] = (float) StrictMath.sqrt(floatX[i] * floatX[i] + floatY[i] * floatY[i]);
        }
    }

    private static float[] toFloats(int[] values) {
        var result = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            result[i] = Fixed.toFloat(values[i]);
        }
        return result;
    }
}
