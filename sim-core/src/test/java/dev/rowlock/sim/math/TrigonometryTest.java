package dev.rowlock.sim.math;

import static dev.rowlock.sim.math.Fixed.HALF_TURN;
import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.math.Fixed.QUARTER_TURN;
import static dev.rowlock.sim.math.Fixed.TURN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TrigonometryTest {
    private static final double RADIANS_PER_UNIT = 2 * StrictMath.PI / TURN;

    /** Rounding alone costs half a unit. */
    private static final double TOLERANCE = 0.6;

    @Test
    void sineAndCosineMatchStrictMathAtEveryAngle() {
        for (int angle = 0; angle < TURN; angle++) {
            assertEquals(StrictMath.sin(angle * RADIANS_PER_UNIT) * ONE, Fixed.sin(angle), TOLERANCE);
            assertEquals(StrictMath.cos(angle * RADIANS_PER_UNIT) * ONE, Fixed.cos(angle), TOLERANCE);
        }
    }

    @Test
    void theAxesAreExact() {
        int[] axes = {0, QUARTER_TURN, HALF_TURN, -QUARTER_TURN};
        assertArrayEquals(
                new int[] {0, ONE, 0, -ONE}, IntStream.of(axes).map(Fixed::sin).toArray());
        assertArrayEquals(
                new int[] {ONE, 0, -ONE, 0}, IntStream.of(axes).map(Fixed::cos).toArray());
    }

    @Test
    void everyAngleIsSymmetric() {
        for (int angle = 0; angle < TURN; angle++) {
            assertEquals(-Fixed.sin(angle), Fixed.sin(-angle));
            assertEquals(Fixed.cos(angle), Fixed.cos(-angle));
            assertEquals(Fixed.sin(angle), Fixed.sin(HALF_TURN - angle));
            assertEquals(Fixed.sin(angle), Fixed.cos(QUARTER_TURN - angle));
        }
    }

    @Test
    void sineRisesThroughZeroWithoutAJumpOrADip() {
        for (int angle = -QUARTER_TURN; angle < QUARTER_TURN; angle++) {
            int rise = Fixed.sin(angle + 1) - Fixed.sin(angle);
            assertTrue(rise >= 0 && rise <= Math.ceil(RADIANS_PER_UNIT * ONE), "at " + angle);
        }
    }

    @Property(seed = "1")
    void anyIntIsAnAngle(@ForAll int angle) {
        int wrapped = Math.floorMod(angle, TURN);
        assertEquals(wrapped, Fixed.wrapAngle(angle));
        assertEquals(Fixed.sin(wrapped), Fixed.sin(angle));
        assertEquals(Fixed.cos(wrapped), Fixed.cos(angle));
    }

    @Test
    void atan2RecoversEveryAngleFromItsSineAndCosine() {
        for (int angle = 1 - HALF_TURN; angle <= HALF_TURN; angle++) {
            assertEquals(angle, Fixed.atan2(Fixed.sin(angle), Fixed.cos(angle)));
        }
    }

    @Test
    void atan2MatchesStrictMathAtEveryBoundary() {
        for (int y : FixedTest.BOUNDARIES) {
            for (int x : FixedTest.BOUNDARIES) {
                atan2MatchesStrictMathAndIsSymmetric(y, x);
            }
        }
    }

    @Property(seed = "2", tries = 10_000)
    void atan2MatchesStrictMathAndIsSymmetric(@ForAll int y, @ForAll int x) {
        int angle = Fixed.atan2(y, x);
        assertEquals(StrictMath.atan2(y, x) / RADIANS_PER_UNIT, angle, TOLERANCE);
        if (y > 0 && x >= 0) {
            assertEquals(-angle, Fixed.atan2(-y, x));
            assertEquals(HALF_TURN - angle, Fixed.atan2(y, -x));
            assertEquals(QUARTER_TURN - angle, Fixed.atan2(x, y));
        }
    }

    @Property(seed = "3")
    void theDifferenceIsTheShortWayRound(@ForAll int from, @ForAll int to) {
        int turn = Fixed.angleDifference(from, to);
        assertTrue(turn >= -HALF_TURN && turn < HALF_TURN);
        assertEquals(Fixed.wrapAngle(to), Fixed.wrapAngle(from + turn));
    }

    @Test
    void turningCrossesZeroAndStopsOnItsTarget() {
        assertEquals(TURN - 20, Fixed.turnToward(10, TURN - 100, 30));
        assertEquals(5, Fixed.turnToward(TURN - 10, 5, 30));
    }

    @Test
    void degreesBecomeTheNearestAngle() {
        assertEquals(TURN, Fixed.angleOfDegrees(Fixed.of(360)));
        assertEquals(-TURN / 16, Fixed.angleOfDegrees(Fixed.ratio(-45, 2)));
        assertEquals(2185, Fixed.angleOfDegrees(Fixed.of(12)));
    }
}
