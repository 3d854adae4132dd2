package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.pilot.Conditions;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Command;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttackTest {
    @ParameterizedTest
    @CsvSource({"0, 870", "1.45, 870", "1.55, 1000"})
    void aStrikeLandsWhereAndWhenItsMarkerPromisedEvenIfTheStrikerDies(double tilesMoved, int health) {
        var yard = Yard.arena();
        int mortar = yard.spawnDisarmed("mortar", 36, 27);
        yard.exposePilot();
        Strikes strikes = yard.foes.strikes;
        yard.game.tickUntil(() -> strikes.size() > 0);
        assertEquals(
                List.of(fixed(27), fixed(27), fixed(1.5), 78),
                List.of(strikes.x[0], strikes.y[0], strikes.radius[0], strikes.ticksLeft[0]));

        yard.game.place(0, 27, 27 + tilesMoved);
        yard.kill(mortar);
        yard.game.tick(76);
        assertEquals(1000, yard.pilots.hp[0]);
        yard.game.tick(1);
        assertEquals(health, yard.pilots.hp[0]);
        assertEquals(health < 1000, yard.pilots.conditions.stunnedTicks[0] > 0);
        assertEquals(0, strikes.size());
    }

    @Test
    void aRingSurroundsItsTargetAndALineRunsAtItUpToAWall() {
        Strikes ring = marked("ring");
        assertEquals(6, ring.size());
        for (int disc = 0; disc < ring.size(); disc++) {
            assertEquals(2, Math.hypot(tiles(ring.x[disc]) - 27, tiles(ring.y[disc]) - 27), 0.01);
        }
        Strikes line = marked("line");
        assertEquals(
                List.of(31.5, 29.5, 27.5, 25.5),
                IntStream.range(0, line.size())
                        .mapToObj(disc -> tiles(line.x[disc]))
                        .toList());
        assertTrue(line.ticksLeft[3] > line.ticksLeft[0]);
    }

    @Test
    void aTacklerPinsAPilotButACrowdCannotKeepThemPinned() {
        var yard = Yard.arena();
        for (int tackler = 0; tackler < 8; tackler++) {
            yard.enemies.cooldownTicks[yard.spawn("tackler", 30, 24 + tackler)] = 45 + 28 * tackler;
        }
        yard.exposePilot();
        Conditions conditions = yard.pilots.conditions;
        yard.game.tickUntil(() -> !conditions.canMove(0));
        assertEquals(59, yard.game.tickUntil(() -> conditions.canMove(0)));
        assertEquals(135, yard.game.tickUntil(() -> !conditions.canMove(0)), 15);
    }

    @ParameterizedTest
    @CsvSource({
        "tackler, tacklers, 1",
        "tackler, tacklers, 0",
        "suppressor, suppressors, 1",
        "suppressor, suppressors, 0"
    })
    void tacklersPinAndSuppressorsSilenceUnlessTheHostSwitchesThatOff(String kind, String flag, int isOn) {
        var yard = Yard.arena();
        tune(yard, flag, isOn);
        yard.spawn(kind, 33.5, 27);
        yard.exposePilot();
        yard.game.tickUntil(() -> yard.pilots.hp[0] < 1000);
        Conditions conditions = yard.pilots.conditions;
        assertEquals(isOn == 1 && kind.equals("tackler"), conditions.pinnedTicks[0] > 0);
        assertEquals(isOn == 1 && kind.equals("suppressor"), conditions.silencedTicks[0] > 0);
    }

    @Test
    void hardTuningGivesNewEnemiesHalfAsMuchHealthAndDamageAgain() {
        var yard = Yard.arena();
        tune(yard, "hardTuning", 1);
        assertEquals(180, yard.enemies.hp[yard.spawn("drone", 33, 27)]);
        yard.game.tickUntil(() -> yard.game.bullets.size() > 0);
        assertEquals(105, yard.game.bullets.damage[0]);
    }

    @Test
    void aBurstsWarningStartsOverWhenItsTargetGetsOutOfSight() {
        var yard = Yard.arena();
        int lancer = yard.spawn("lancer", 36, 27);
        yard.game.tickUntil(() -> yard.enemies.cooldownTicks[lancer] == 10);
        yard.game.wall(30, 20, 1, 14);
        yard.game.tick(16);
        yard.game.world.map().walls().fill(30, 20, 1, 14, false);
        assertTrue(yard.game.tickUntil(() -> yard.game.bullets.size() > 0) >= 45);
        assertEquals(1, yard.enemies.volley[lancer]);
    }

    @Test
    void contentInWhichABulletFromTheFogCouldHitTooSoonIsRefused() {
        Content myopic = new Edit(Yard.with("bulwark/emitters/0/bulletSpeed", "9.4"))
                .set("pilot.json", "/sightRange", "8")
                .content();
        assertEquals(
                "enemies.json at enemies.bulwark: its bullets could hit within 0.75 s from out of sight;"
                        + " slow them, or raise sightRange in pilot.json to 9.",
                assertThrows(ContentException.class, () -> Yard.floor(myopic)).getMessage());
    }

    private static Strikes marked(String layout) {
        var yard = Yard.floor(
                Yard.with(
                        "mortar/strike",
                        "{'layout': '" + layout
                                + "', 'discs': 6, 'radius': 1, 'spacing': 2, 'warningSeconds': 1, 'restSeconds': 9, 'damage': 1}"));
        yard.game.wall(23, 20, 1, 14);
        yard.spawn("mortar", 33, 27);
        yard.game.tickUntil(() -> yard.foes.strikes.size() > 0);
        return yard.foes.strikes;
    }

    private static void tune(Yard yard, String name, int value) {
        yard.game.send(Command.HOST, yard.game.simulation.tunables().command(name, value));
    }
}
