package dev.rowlock.sim.look;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.look.Outline.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void aMirroredOutlineStillWindsTheSameWay() {
        Outline mirrored = Outline.of(1, 1, 3, 1, 1, 2).stretched(1, -1);

        assertEquals(List.of(new Point(1, -2), new Point(3, -1), new Point(1, -1)), mirrored.corners());
    }

    @Test
    void aQuarterTurnTakesXToY() {
        Point centre = Outline.rectangle(1, 1).moved(2, 0).turned(0.25).centre();

        assertEquals(0, centre.x(), 1e-6);
        assertEquals(2, centre.y(), 1e-6);
    }
}
