package dev.rowlock.sim.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource({
        "0.19, 12452",
        "0.00000762939453125, 1",
        "-0.00000762939453125, -1",
        "0.00000762939453124, 0",
        "1e-999999999, 0",
        "0e999999999, 0",
        "32767.999992, 2147483647",
        "-32768.000007, -2147483648"
    })
    void aDecimalBecomesTheNearestValue(BigDecimal decimal, int value) {
        assertEquals(value, Fixed.of(decimal));
    }

    @ParameterizedTest
    @ValueSource(strings = {"32768", "32767.99999237060546875", "-32768.00000762939453125", "1e999999999"})
    void aDecimalOutOfRangeIsRefusedByName(BigDecimal decimal) {
        var refusal = assertThrows(ArithmeticException.class, () -> Fixed.of(decimal));
        assertEquals(decimal + " is outside the fixed-point range of -32768 to 32767.99998.", refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "100", "-0.5", "0.19", "9.4", "0.00002", "-32768", "32767.99998"})
    void aShortDecimalPrintsAsItWasWritten(String text) {
        assertEquals(text, Fixed.toString(Fixed.of(new BigDecimal(text))));
    }

    @Test
    void everyBoundaryReadsBackFromItsText() {
        for (int value : FixedTest.BOUNDARIES) {
            assertEquals(value, Fixed.of(new BigDecimal(Fixed.toString(value))));
        }
    }

    @Test
    void everyFractionReadsBackAndNoShorterTextWould() {
        for (int value = 1; value < Fixed.ONE; value++) {
            var printed = new BigDecimal(Fixed.toString(value));
            assertEquals(value, Fixed.of(printed));
            assertNotEquals(value, Fixed.of(printed.setScale(printed.scale() - 1, RoundingMode.FLOOR)));
            assertNotEquals(value, Fixed.of(printed.setScale(printed.scale() - 1, RoundingMode.CEILING)));
        }
    }
}
