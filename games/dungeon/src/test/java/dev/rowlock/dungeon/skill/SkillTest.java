package dev.rowlock.dungeon.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkillTest {
    private final Drill drill = new Drill(new Sandbox(3));
    private final Sandbox game = drill.game;
    private final Pilots pilots = game.pilots;

    @Test
    void aVolleyFansEvenlyAboutTheAimAndGrowsWithThePilotsDamage() {
        game.give(0, "glassCannon");
        drill.use("knifeFan");

        int[] degrees = IntStream.range(0, game.shots.size())
                .map(shot -> (int) Math.round(Sandbox.degrees(game.shots.vx[shot], game.shots.vy[shot])))
                .sorted()
                .toArray();
        assertEquals("[-18, -12, -6, 0, 6, 12, 18]", Arrays.toString(degrees));
        assertEquals(123, game.shots.damage[0]);
    }

    @Test
    void aBarragesShellsComeDownOnTheEnemyAimedAt() {
        int dummy = game.spawn("dummy", 15, 10.5);
        drill.use("barrage");
        game.tick(120);

        assertEquals(
                5
                        * drill.classes
                                .skills
                                .get(drill.classes.slots.skill[SkillSlots.GRANTED])
                                .volley()
                                .orElseThrow()
                                .damage(),
                drill.lost(dummy));
    }

    @Test
    void aMeteorLandsWhereItWasAimedAfterItsDelay() {
        int dummy = game.spawn("dummy", 15, 10);
        drill.use("meteor");
        game.place(0, 25, 25);

        assertEquals(42, game.tickUntil(() -> drill.lost(dummy) > 0));
    }

    @Test
    void aPlacedSkillStopsAtAWallWhichSheltersWhatIsBehindIt() {
        game.wall(14, 5, 1, 10);
        int before = game.spawn("dummy", 13, 12.5);
        int behind = game.spawn("dummy", 15.6, 10);
        drill.use("meteor");
        game.tick(60);

        assertTrue(drill.lost(before) > 0);
        assertEquals(0, drill.lost(behind));
    }

    @Test
    void aWhirlwindFollowsItsPilotUntilTheyAreSilenced() {
        int dummy = game.spawn("dummy", 22, 10);
        drill.use("whirlwind");
        game.place(0, 19.5, 10);
        game.tickUntil(() -> drill.lost(dummy) > 0);
        int afterOnePulse = drill.lost(dummy);
        pilots.conditions.silencedTicks[0] = 2;
        game.tick(120);

        assertEquals(afterOnePulse, drill.lost(dummy));
    }

    @Test
    void aChargeCarriesItsPilotThroughEnemiesAndLeavesTheDashReady() {
        int dummy = game.spawn("dummy", 13, 11);
        drill.use("charge");
        game.tick(20);

        assertEquals(15.3, Sandbox.tiles(pilots.x[0]), 0.1);
        assertTrue(drill.lost(dummy) > 0);
        assertEquals(0, pilots.dashCooldownTicks[0]);
    }

    @Test
    void aBulwarkDestroysBulletsWhileItLasts() {
        drill.use("bulwark");
        drill.shootFrom(-1);
        game.tick(1);
        game.place(1, 30, 30);
        game.place(2, 30, 32);
        drill.shootFrom(5);
        game.tick(150);
        assertEquals(1000, pilots.hp[0]);

        drill.shootFrom(5);
        game.tick(60);
        assertEquals(900, pilots.hp[0]);
    }

    @Test
    void aFrostNovaFreezesAtOnceAndASnareInTime() {
        int near = game.spawn("dummy", 10, 7);
        int far = game.spawn("dummy", 17, 10);
        drill.use("frostNova");
        assertFalse(game.enemies.canAct(near));

        drill.press(2);
        assertTrue(game.enemies.canAct(far));
        game.tick(45);
        assertFalse(game.enemies.canAct(far));
    }

    @Test
    void aRallyHealsAndStrengthensFriendsInSight() {
        game.wall(8, 13, 5, 1);
        game.place(2, 10, 15);
        Arrays.fill(pilots.hp, 0, 3, 500);
        drill.use("rally");

        assertEquals(pilots.hp[0], pilots.hp[1]);
        assertTrue(pilots.hp[1] > 500 && pilots.stats.get(1, Stat.DAMAGE) > Fixed.ONE);
        assertEquals(500, pilots.hp[2]);
    }

    @Test
    void adrenalineIsForItsPilotAlone() {
        game.place(1, 10, 10);
        drill.use("adrenaline");

        assertTrue(pilots.stats.get(0, Stat.FIRE_RATE) > Fixed.ONE);
        assertEquals(Fixed.ONE, pilots.stats.get(1, Stat.FIRE_RATE));
    }

    @Test
    void aRemedyThatNobodyNeedsIsRefused() {
        drill.use("secondWind");

        assertEquals(Refusal.NEEDLESS, drill.reason(drill.classes.events.skillRefused));
        assertEquals(100, drill.energy());
    }

    @Test
    void aPhantomFliesWithoutUsingThePilotsOwnDrone() {
        drill.use("phantom");
        assertTrue(game.world.drones().squadron.isOut(0));

        game.tickUntil(() -> !game.world.drones().squadron.isOut(0));
        assertTrue(game.world.drones().canLaunch(0));
    }
}
