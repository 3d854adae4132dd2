package dev.rowlock.sim.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class InputLayoutTest {
    private final long[] inputs = new long[1];
    private final InputLayout layout = new InputLayout(inputs);

    @Property(tries = 500, seed = "121")
    void anAxisRoundsToItsNearestLevelAndIsSymmetric(
            @ForAll @IntRange(min = 2, max = 16) int bits, @ForAll @IntRange(min = -70_000, max = 70_000) int value) {
        Axis axis = new InputLayout(inputs).axis("move", bits);
        int step = Fixed.ONE / ((1 << (bits - 1)) - 1);

        assertEquals(Fixed.clamp(value, -Fixed.ONE, Fixed.ONE), through(axis, value), step / 2 + 1);
        assertEquals(-through(axis, value), through(axis, -value));
        assertEquals(through(axis, value), through(axis, through(axis, value)));
        assertEquals(0, through(axis, 0));
        assertEquals(Fixed.ONE, through(axis, Integer.MAX_VALUE));
        assertEquals(-Fixed.ONE, through(axis, Integer.MIN_VALUE));
    }

    @Property(tries = 500, seed = "122")
    void anAngleWrapsAndRoundsToItsNearestStep(@ForAll @IntRange(min = 1, max = 16) int bits, @ForAll int angle) {
        int quantised = through(new InputLayout(inputs).angle("aim", bits), angle);

        assertTrue(quantised >= 0 && quantised < Fixed.TURN);
        assertTrue(Math.abs((short) (quantised - angle)) <= (Fixed.TURN >> bits) / 2);
    }

    @Property(tries = 300, seed = "123")
    void anyBitsReadWithinRange(@ForAll long bits) {
        var fresh = new InputLayout(inputs);
        Axis axis = fresh.axis("move", 3);
        Press use = fresh.press("use", 4);
        inputs[0] = bits;

        assertTrue(Math.abs(axis.get(0)) <= Fixed.ONE);
        assertEquals(use.wasPressed(0), use.argument(0) >= 0);
        assertTrue(use.argument(0) < 4);
    }

    @Example
    void controlsFillAll64BitsWithoutOverlapAndNoMore() {
        Button fire = layout.button("fire");
        layout.axis("a", 16);
        layout.axis("b", 16);
        Press use = layout.press("use", 30_000);
        Axis last = layout.axis("last", 16);

        inputs[0] = last.write(use.bitsFor(29_999), -Fixed.ONE);

        assertFalse(fire.isHeld(0));
        assertEquals(29_999, use.argument(0));
        assertEquals(-Fixed.ONE, last.get(0));
        assertEquals(-1, layout.heldMask() ^ layout.pressMask());
        assertThrows(IllegalArgumentException.class, () -> layout.button("extra"));
        assertThrows(IndexOutOfBoundsException.class, () -> use.bitsFor(30_000));
    }

    private int through(Axis axis, int value) {
        inputs[0] = axis.write(inputs[0], value);
        return axis.get(0);
    }
}
