package dev.rowlock.dungeon.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.math.Fixed;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BlockTest {
    private final Drill drill = new Drill();
    private final Sandbox game = drill.game;

    @Test
    void aBlockSlowsToFortyPercentForAsLongAsItIsHeld() {
        game.intent(0).set(game.world.controls().moveX, Fixed.ONE);
        drill.block(true);
        game.tick(60);
        assertEquals(10 + 2.4, Sandbox.tiles(game.pilots.x[0]), 0.01);

        drill.block(false);
        game.tick(60);
        assertEquals(12.4 + 6, Sandbox.tiles(game.pilots.x[0]), 0.01);
    }

    @Test
    void timedPerfectlyItReflectsAShotAlongTheAim() {
        int dummy = game.spawn("dummy", 5, 10);
        game.intent(0).set(game.world.controls().aim, Fixed.HALF_TURN);
        drill.shootFrom(1.5);
        drill.block(true);
        game.tick(40);

        assertEquals(1000, game.pilots.hp[0]);
        assertEquals(180, drill.lost(dummy));
    }

    @Test
    void raisedTooEarlyItOnlySoftensTheHit() {
        drill.shootFrom(4);
        drill.block(true);
        game.tick(40);

        assertEquals(940, game.pilots.hp[0]);
        assertEquals(0, game.count(drill.classes.events.reflected));
    }

    @Test
    void oneRaisingReflectsThreeShotsAtMost() {
        IntStream.range(0, 5).forEach(bullet -> drill.shootFrom(1));
        drill.block(true);
        game.tick(10);

        assertEquals(3, game.shots.size());
        assertEquals(880, game.pilots.hp[0]);
    }

    @Test
    void aStunnedPilotCannotBlock() {
        game.pilots.conditions.stunnedTicks[0] = 30;
        drill.shootFrom(1);
        drill.block(true);
        game.tick(10);

        assertEquals(900, game.pilots.hp[0]);
    }

    @Test
    void mashingItReflectsNothingAfterTheFirstPress() {
        for (int tick = 0; tick < 200; tick++) {
            drill.block(tick % 10 < 5);
            game.tick(1);
            assertEquals(tick < 5, drill.classes.blocks.perfectTicks[0] > 0);
        }
    }

    @Property(tries = 30, seed = "9")
    void noRhythmStopsEvenAThirdOfASteadyStream(
            @ForAll @IntRange(min = 1, max = 30) int heldTicks, @ForAll @IntRange(min = 0, max = 60) int restedTicks) {
        var stream = new Drill();
        for (int tick = 0; tick < 600; tick++) {
            stream.block(tick % (heldTicks + restedTicks) < heldTicks);
            stream.pilots.hp[0] = 1000;
            if (tick % 5 == 0) {
                stream.shootFrom(2);
            }
            stream.game.tick(1);
        }

        assertTrue(stream.game.count(stream.game.world.events().hurt) > 80);
    }
}
