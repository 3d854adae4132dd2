package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.EPSILON;
import static dev.rowlock.sim.scene.Stage.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import org.junit.jupiter.api.Test;

class BatchTest {
    @Property(seed = "1", tries = 50)
    void steadyMotionIsShownSteadilyAtAnyFrameRate(@ForAll @IntRange(min = 5, max = 500) int framesPerSecond) {
        var stage = new Stage();
        stage.shownX(0, 1, 0);
        for (int frame = 0; frame < 40; frame++) {
            double ticks = 1 + frame * 60.0 / framesPerSecond;
            int tick = (int) ticks;

            assertEquals((ticks - 1) / 4, stage.shownX(tick, ticks - tick, tick / 4.0), EPSILON);
        }
    }

    @Property(seed = "2", tries = 200)
    void anInstanceGlidesFromItsOwnIdWhateverTheOrder(
            @ForAll @UniqueElements @Size(max = Stage.CAPACITY) List<@IntRange(min = -50, max = 50) Integer> before,
            @ForAll @UniqueElements @Size(max = Stage.CAPACITY) List<@IntRange(min = -50, max = 50) Integer> after) {
        var stage = new Stage();
        stage.frame(1, 1, () -> before.forEach(id -> stage.discs.add(id, fixed(id / 100.0), 0)));
        stage.frame(2, 0.5, () -> after.forEach(id -> stage.discs.add(id, fixed(id / 100.0 + 0.5), 0)));

        for (int i = 0; i < after.size(); i++) {
            int id = after.get(i);
            assertEquals(id / 100.0 + (before.contains(id) ? 0.25 : 0.5), stage.discs.x(i), EPSILON);
        }
    }

    @Test
    void nothingGlidesAcrossATeleport() {
        var stage = new Stage();
        stage.shownX(1, 1, 0);

        assertEquals(5, stage.shownX(2, 0.1, 5));
        assertEquals(5.5, stage.shownX(3, 0.5, 6));
    }

    @Test
    void nothingGlidesAcrossASeekInEitherDirection() {
        var stage = new Stage();
        stage.shownX(10, 1, 0);
        stage.director.cut();

        assertEquals(1, stage.shownX(11, 0, 1));
        assertEquals(2, stage.shownX(10, 0, 2));
    }

    @Test
    void anInstanceTurnsTheShortWayRound() {
        var stage = new Stage();
        stage.frame(1, 1, () -> stage.discs.add(1, 0, 0).facing(Fixed.TURN - 1000));
        stage.frame(2, 0.5, () -> stage.discs.add(1, 0, 0).facing(1000));

        assertEquals(0, stage.discs.radians(0), EPSILON);
    }

    @Test
    void instancesPastTheCapacityAreLeftOutAndSpoilNoOther() {
        var stage = new Stage();
        stage.frame(1, 1, () -> {
            for (int id = 0; id < 2 * Stage.CAPACITY; id++) {
                stage.discs.add(id, fixed(id), 0).tint(id);
            }
        });

        assertEquals(Stage.CAPACITY, stage.discs.size());
        assertEquals(Stage.CAPACITY - 1, stage.discs.tint(Stage.CAPACITY - 1));
    }

    @Test
    void aPointFindsTheNearestRowShownAndARowFindsItsPlace() {
        var stage = new Stage();
        stage.frame(1, 1, () -> {
            stage.discs.add(1, fixed(1), 0).row(7);
            stage.discs.add(2, fixed(2), 0).row(8);
            stage.discs.add(3, fixed(1.7), 0);
        });

        assertEquals(Optional.of(new Subject("discs", 8)), stage.scene.subjectAt(1.7f, 0));
        assertEquals(Optional.empty(), stage.scene.subjectAt(4, 0));
        assertEquals(
                Optional.of(1f), stage.scene.spotOf(new Subject("discs", 7)).map(Spot::x));
        assertEquals(Optional.empty(), stage.scene.spotOf(new Subject("other", 7)));
    }
}
