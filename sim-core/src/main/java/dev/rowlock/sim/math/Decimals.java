package dev.rowlock.sim.math;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Exact conversion between Q16.16 and decimals. */
final class Decimals {
    private static final BigDecimal STEPS_IN_ONE = BigDecimal.valueOf(Fixed.ONE);
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final BigDecimal TOO_LOW =
            BigDecimal.valueOf(Integer.MIN_VALUE).subtract(HALF);
    private static final BigDecimal TOO_HIGH =
            BigDecimal.valueOf(Integer.MAX_VALUE).add(HALF);

    private Decimals() {}

    static int toFixed(BigDecimal decimal) {
        // Compare before rounding: rounding 1e999999999 or 1e-999999999 would write out every digit.
        BigDecimal steps = decimal.multiply(STEPS_IN_ONE);
        if (steps.compareTo(TOO_LOW) <= 0 || steps.compareTo(TOO_HIGH) >= 0) {
            throw new ArithmeticException(decimal + " is outside the fixed-point range of -32768 to 32767.99998.");
        }
        if (steps.abs().compareTo(HALF) < 0) {
            return 0;
        }
        return steps.setScale(0, RoundingMode.HALF_UP).intValueExact();
    }

    static String shortest(int value) {
        BigDecimal steps = BigDecimal.valueOf(value);
        for (int places = 0; ; places++) {
            BigDecimal decimal = steps.divide(STEPS_IN_ONE, places, RoundingMode.HALF_UP);
            if (decimal.multiply(STEPS_IN_ONE).subtract(steps).abs().compareTo(HALF) < 0) {
                return decimal.toPlainString();
            }
        }
    }
}
