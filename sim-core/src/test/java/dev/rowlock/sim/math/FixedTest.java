package dev.rowlock.sim.math;

import static dev.rowlock.sim.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class FixedTest {
    /** Each power of two, its neighbours and their negatives, and the values whose squares just fit. */
    static final int[] BOUNDARIES = IntStream.concat(
                    IntStream.range(0, 32).map(bit -> 1 << bit), IntStream.of(46_340, 11_863_283))
            .flatMap(value -> IntStream.of(value - 1, value, value + 1))
            .flatMap(value -> IntStream.of(value, -value))
            .distinct()
            .toArray();

    @Test
    void agreesWithBigIntegerAtEveryBoundary() {
        for (int a : BOUNDARIES) {
            checkOneOperand(a);
            for (int b : BOUNDARIES) {
                checkTwoOperands(a, b);
            }
        }
    }

    @Property(seed = "1", tries = 3000)
    void agreesWithBigIntegerBetweenTheBoundaries(@ForAll int a, @ForAll int b, @ForAll int c) {
        checkOneOperand(a);
        checkTwoOperands(a, b);
        assertInt(big(b).subtract(big(a)).multiply(big(c)).shiftRight(16).add(big(a)), () -> Fixed.lerp(a, b, c));
        assertEquals(big(a).multiply(big(c)).add(big(b).multiply(big(7))), big(Fixed.dot(a, b, c, 7)));
        if (c != 0) {
            assertInt(big(a).multiply(big(b)).divide(big(c)), () -> Fixed.mulDiv(a, b, c));
        }
    }

    @Property(seed = "2", tries = 3000)
    void squareRootsAreExactOnBothSidesOfASquare(@ForAll @LongRange(min = 1, max = 3_037_000_499L) long root) {
        assertEquals(root - 1, Fixed.floorSqrt(root * root - 1));
        assertEquals(root, Fixed.floorSqrt(root * root));
        assertEquals(root, Fixed.floorSqrt(root * root + 1));
    }

    @Test
    void squareRootsAreExactWhereDoublesStopCountingInOnes() {
        assertEquals((1 << 26) - 1, Fixed.floorSqrt((1L << 52) - 1));
        assertEquals(1 << 26, Fixed.floorSqrt(1L << 52));
    }

    @Test
    void noSmallerRootIsRoundedUpToTheNextInteger() {
        for (long root = 1; root <= 1 << 26; root++) {
            assertEquals(root - 1, Fixed.floorSqrt(root * root - 1));
        }
    }

    @Test
    void theLargestLongHasASquareRoot() {
        assertEquals(big(Long.MAX_VALUE).sqrt(), big(Fixed.floorSqrt(Long.MAX_VALUE)));
    }

    @Test
    void theOneDotProductThatOverflowsFailsLoudly() {
        assertThrows(AssertionError.class, () -> Fixed.lengthSquared(Integer.MIN_VALUE, Integer.MIN_VALUE));
    }

    @Test
    void aZeroDivisorAlwaysThrows() {
        assertThrows(ArithmeticException.class, () -> Fixed.div(ONE, 0));
        assertThrows(ArithmeticException.class, () -> Fixed.ratio(0, 0));
        assertThrows(ArithmeticException.class, () -> Fixed.mulDiv(1, 1, 0));
    }

    @Property(seed = "3")
    void clampPicksTheMiddleOfThreeValues(@ForAll int value, @ForAll int a, @ForAll int b) {
        int middle = IntStream.of(value, a, b).sorted().toArray()[1];
        assertEquals(middle, Fixed.clamp(value, Math.min(a, b), Math.max(a, b)));
    }

    @Test
    void clampRefusesAnEmptyRange() {
        assertThrows(AssertionError.class, () -> Fixed.clamp(0, 1, -1));
    }

    @Property(seed = "4")
    void aRatioEqualsTheSameNumberWrittenAsADecimal(@ForAll @IntRange(min = -30_000, max = 30_000) int thousandths) {
        assertEquals(Fixed.of(BigDecimal.valueOf(thousandths, 3)), Fixed.ratio(thousandths, 1000));
    }

    private static void checkOneOperand(int a) {
        BigDecimal exact = new BigDecimal(a).divide(new BigDecimal(ONE));
        assertInt(big(a).shiftLeft(16), () -> Fixed.of(a));
        assertEquals(exact.setScale(0, RoundingMode.FLOOR).intValueExact(), Fixed.floor(a));
        assertEquals(exact.setScale(0, RoundingMode.CEILING).intValueExact(), Fixed.ceil(a));
        RoundingMode tiesUpward = a < 0 ? RoundingMode.HALF_DOWN : RoundingMode.HALF_UP;
        assertEquals(exact.setScale(0, tiesUpward).intValueExact(), Fixed.round(a));
        assertEquals(exact.doubleValue(), Fixed.toDouble(a));
        assertEquals((float) exact.doubleValue(), Fixed.toFloat(a));
        assertEquals(big(a).pow(2), big(Fixed.square(a)));
        if (a < 0) {
            assertThrows(ArithmeticException.class, () -> Fixed.sqrt(a));
        } else {
            assertInt(big(a).shiftLeft(16).sqrt(), () -> Fixed.sqrt(a));
        }
    }

    private static void checkTwoOperands(int a, int b) {
        assertInt(big(a).multiply(big(b)).shiftRight(16), () -> Fixed.mul(a, b));
        assertInt(big(a).pow(2).add(big(b).pow(2)).sqrt(), () -> Fixed.length(a, b));
        assertInt(big(a).add(big(b)).shiftRight(1), () -> Fixed.lerp(a, b, Fixed.HALF));
        assertEquals(b, Fixed.lerp(a, b, ONE));
        if (b != 0) {
            BigInteger scaled = big(a).shiftLeft(16);
            assertInt(scaled.divide(big(b)), () -> Fixed.div(a, b));
            BigDecimal nearest = new BigDecimal(scaled).divide(new BigDecimal(b), 0, RoundingMode.HALF_UP);
            assertInt(nearest.toBigIntegerExact(), () -> Fixed.ratio(a, b));
        }
    }

    /** The operation gives the exact result if that fits in an int, and fails loudly if not. */
    private static void assertInt(BigInteger exact, LongSupplier operation) {
        if (exact.bitLength() < Integer.SIZE) {
            assertEquals(exact.longValueExact(), operation.getAsLong());
        } else {
            assertThrows(AssertionError.class, operation::getAsLong);
        }
    }

    private static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }
}
