package dev.rowlock.sim.math;

import java.math.BigDecimal;

/**
 * Q16.16 numbers held in an {@code int}: -32,768 to just under 32,768, in steps of 1/65,536. Add, subtract and compare
 * them with the ordinary operators. An angle is an {@code int} with {@link #TURN} to the turn, from +x toward +y.
 *
 * <p>A result that does not fit throws {@link AssertionError} when Java assertions are on, and otherwise keeps its low
 * bits, identically everywhere. A zero divisor or a negative square root always throws {@link ArithmeticException}.
 */
public final class Fixed {
    /** How many of the 32 bits lie after the point. */
    public static final int FRACTION_BITS = 16;

    /** The number 1. */
    public static final int ONE = 1 << FRACTION_BITS;

    /** The number 0.5. */
    public static final int HALF = ONE / 2;

    /** An angle of 360 degrees. */
    public static final int TURN = 1 << 16;

    /** An angle of 180 degrees. */
    public static final int HALF_TURN = TURN / 2;

    /** An angle of 90 degrees. */
    public static final int QUARTER_TURN = TURN / 4;

    /** From 2^52 to 2^53, a {@code double} and its bits both count in ones. */
    private static final long BITS_OF_2_TO_52 = 0x4330_0000_0000_0000L;

    private Fixed() {}

    /** Converts a whole number from -32,768 to 32,767. */
    public static int of(int whole) {
        return narrow((long) whole << FRACTION_BITS);
    }

    /**
     * Converts a decimal to the nearest value, with ties away from zero. Allocates, so call it while loading.
     *
     * @throws ArithmeticException if the nearest value is out of range
     */
    public static int of(BigDecimal decimal) {
        return Decimals.toFixed(decimal);
    }

    /** Returns the value nearest to a fraction, rounded as {@link #of(BigDecimal)} rounds: 19 over 100 is 0.19. */
    public static int ratio(int numerator, int denominator) {
        long halfSteps = ((long) numerator << (FRACTION_BITS + 1)) / denominator;
        return narrow((halfSteps + Long.signum(halfSteps)) / 2);
    }

    /** Returns the shortest decimal that {@link #of(BigDecimal)} reads back as the same value. */
    public static String toString(int value) {
        return Decimals.shortest(value);
    }

    /** Converts exactly, for presentation only. */
    public static double toDouble(int value) {
        return value / (double) ONE;
    }

    /** Converts to the nearest {@code float}, for presentation only. */
    public static float toFloat(int value) {
        return value / (float) ONE;
    }

    /** Rounds down to a plain integer, not a Q16.16 one: the tile that a coordinate lies in. */
    public static int floor(int value) {
        return value >> FRACTION_BITS;
    }

    /** Rounds up to a plain integer. */
    public static int ceil(int value) {
        return (int) (((long) value + ONE - 1) >> FRACTION_BITS);
    }

    /** Rounds to the nearest plain integer, with ties upward. */
    public static int round(int value) {
        return (int) (((long) value + HALF) >> FRACTION_BITS);
    }

    /** Multiplies, rounding down. If one factor is a plain integer, so is the product. */
    public static int mul(int a, int b) {
        return narrow(((long) a * b) >> FRACTION_BITS);
    }

    /** Divides, rounding toward zero. */
    public static int div(int dividend, int divisor) {
        return mulDiv(dividend, ONE, divisor);
    }

    /** Returns {@code value * numerator / denominator} with a 64-bit product, rounding once, toward zero. */
    public static int mulDiv(int value, int numerator, int denominator) {
        return narrow((long) value * numerator / denominator);
    }

    /** Returns the square root, rounded down. */
    public static int sqrt(int value) {
        return narrow(floorSqrt((long) value << FRACTION_BITS));
    }

    /** Returns the largest integer whose square is at most {@code n}, which turns a Q32.32 square into Q16.16. */
    public static long floorSqrt(long n) {
        if (n < 0) {
            throw new ArithmeticException("A negative number has no square root.");
        }
        // Java rounds Math.sqrt correctly on every platform, which is never up to the next integer below 2^52.
        if (n < 1L << 52) {
            // A cast waits for the last value in its register, often the previous root, so the number goes in as bits.
            return (long) Math.sqrt(Double.longBitsToDouble(BITS_OF_2_TO_52 + n) - 0x1p52);
        }
        long guess = (long) Math.sqrt((double) n);
        return guess * guess > n ? guess - 1 : guess;
    }

    /** Returns the exact square as Q32.32, to compare with {@link #lengthSquared}. */
    public static long square(int value) {
        return (long) value * value;
    }

    /** Returns the exact dot product of two vectors as Q32.32. */
    public static long dot(int ax, int ay, int bx, int by) {
        long product = (long) ax * bx + (long) ay * by;
        assert product != Long.MIN_VALUE : "Fixed-point overflow: the dot product does not fit in 64 bits.";
        return product;
    }

    /** Returns the exact squared length of a vector as Q32.32. */
    public static long lengthSquared(int x, int y) {
        return dot(x, y, x, y);
    }

    /** Returns the length of a vector, rounded down. */
    public static int length(int x, int y) {
        return narrow(floorSqrt(lengthSquared(x, y)));
    }

    /** Returns {@code from} at fraction 0 and {@code to} at {@link #ONE}, rounding down between and beyond them. */
    public static int lerp(int from, int to, int fraction) {
        return narrow(from + ((((long) to - from) * fraction) >> FRACTION_BITS));
    }

    /** Returns the value from {@code min} to {@code max} that is nearest to the given one. */
    public static int clamp(int value, int min, int max) {
        assert min <= max : "The minimum " + min + " is above the maximum " + max + ".";
        return Math.max(min, Math.min(value, max));
    }

    /** Returns the sine of any angle: within one step, exact on the axes, and odd. */
    public static int sin(int angle) {
        return Trigonometry.sin(angle);
    }

    /** Returns the cosine of any angle: within one step, exact on the axes, and even. */
    public static int cos(int angle) {
        return Trigonometry.sin(angle + QUARTER_TURN);
    }

    /**
     * Returns the direction of a vector, from -{@link #HALF_TURN} to {@link #HALF_TURN}: within one unit, and exact on
     * the axes and diagonals. The zero vector gives 0.
     */
    public static int atan2(int y, int x) {
        return Trigonometry.atan2(y, x);
    }

    /** Converts Q16.16 degrees to the nearest angle, without wrapping it. */
    public static int angleOfDegrees(int degrees) {
        return ratio(degrees, 360 * ONE);
    }

    /** Returns the same direction as an angle from 0 to just under {@link #TURN}. */
    public static int wrapAngle(int angle) {
        return angle & (TURN - 1);
    }

    /** Returns the shortest signed turn from one direction to another; opposite ones give -{@link #HALF_TURN}. */
    public static int angleDifference(int from, int to) {
        return wrapAngle(to - from + HALF_TURN) - HALF_TURN;
    }

    /** Turns the short way toward a direction by at most {@code maxTurn}, and returns the wrapped angle. */
    public static int turnToward(int from, int to, int maxTurn) {
        return wrapAngle(from + clamp(angleDifference(from, to), -maxTurn, maxTurn));
    }

    private static int narrow(long result) {
        assert result == (int) result : "Fixed-point overflow: " + result + " does not fit in 32 bits.";
        return (int) result;
    }
}
