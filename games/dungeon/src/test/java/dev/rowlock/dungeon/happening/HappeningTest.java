package dev.rowlock.dungeon.happening;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pet.Strays;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.site.Vacancy;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HappeningTest {
    private static final int ROLLS = 1_000_000;

    @Test
    void eventsAreDrawnByTheirWeightsFromTheirDepths() {
        Fortune fortune = of(new Expedition(Sandbox.BUILT_IN, 1, 1)).fortune;
        var shares = Map.of("lootGoblin", 0.15, "hauntedAltar", 0.15, "huntersAltar", 0.08, "bloodMoon", 0.12);

        int[] deep = draw(fortune, 5, ROLLS);

        Vacancy.assertOdds(0.5, deep[0], ROLLS);
        shares.forEach((id, share) ->
                Vacancy.assertOdds(share, deep[1 + fortune.entries.ids().indexOf(id)], ROLLS));
        assertEquals(0, draw(fortune, 4, 1000)[1 + fortune.entries.ids().indexOf("huntersAltar")]);
    }

    @Test
    void aFloorHasOneEventAtMostAndNothingOfItSeesTheEntrance() {
        var trip = new Expedition(Sandbox.BUILT_IN, 1, 1);
        Happenings happenings = of(trip);
        int eventful = 0;
        int shrines = 0;
        for (int floor = 0; floor < 60; floor++) {
            trip.goTo("bastion", 5);
            boolean isFrenzied = trip.stage.lootFactor.get() > Fixed.ONE;
            int events =
                    happenings.altars.size() + (happenings.goblin.row() == Table.NO_ROW ? 0 : 1) + (isFrenzied ? 1 : 0);

            assertEquals(happenings.fortune.number() == Fortune.QUIET ? 0 : 1, events);
            assertHidden(trip, trip.enemies.x, trip.enemies.y, trip.enemies.size());
            assertHidden(trip, happenings.altars.x, happenings.altars.y, happenings.altars.size());
            assertHidden(trip, happenings.shrines.x, happenings.shrines.y, happenings.shrines.size());
            eventful += events;
            shrines += happenings.shrines.size();
        }

        assertTrue(eventful > 15 && shrines > 30);
    }

    @Test
    void theGoblinSitsUntilItIsHit() {
        Expedition trip = besideGoblin();
        int goblin = of(trip).goblin.row();
        int x = trip.enemies.x[goblin];

        trip.game.tick(300);

        assertEquals(x, trip.enemies.x[goblin]);
        assertEquals(0, of(trip).goblin.ticksLeft());
    }

    @Test
    void theGoblinFleesInAZigzagSheddingLootAndNeverFires() {
        Expedition trip = besideGoblin();
        Enemies enemies = trip.enemies;
        int goblin = of(trip).goblin.row();
        hit(trip);
        int formerHeading = 0;
        int formerTurn = 0;
        int reversals = 0;
        for (int tick = 0; tick < 330; tick++) {
            trip.game.tick(1);
            int heading = Fixed.atan2(enemies.vy[goblin], enemies.vx[goblin]);
            int turn = Fixed.angleDifference(formerHeading, heading);
            if (Math.abs(turn) > Fixed.TURN / 8) {
                reversals += Integer.signum(turn) == -formerTurn ? 1 : 0;
                formerTurn = Integer.signum(turn);
            }
            formerHeading = heading;
        }

        assertTrue(reversals >= 5, reversals + " reversals");
        assertTrue(trip.pilots.distanceSquared(0, enemies.x[goblin], enemies.y[goblin]) > Fixed.square(fixed(10)));
        assertEquals(2, Vacancy.gearOnGround(trip, Rarity.COMMON));
        assertEquals(0, trip.game.count(trip.game.world.events().volley));
    }

    @Test
    void theGoblinTauntsForItsLastSecondAndAHalfAndPaysNothingIfItEscapes() {
        Expedition trip = besideGoblin();
        Goblin goblin = of(trip).goblin;
        hit(trip);
        assertEquals(14 * 60 - 90, trip.game.tickUntil(goblin::isTaunting));
        int x = trip.enemies.x[goblin.row()];
        int shed = trip.game.world.loot().ground.count();

        trip.game.tick(89);
        assertEquals(x, trip.enemies.x[goblin.row()]);
        assertTrue(new Screen(trip.game).labels().contains("Too slow!"));
        trip.game.tick(1);

        assertEquals(1, trip.enemies.size());
        assertEquals(shed, trip.game.world.loot().ground.count());
        assertEquals(0, trip.pilots.experience[0] + strays(trip).size());
    }

    @Test
    void aSlainGoblinPaysThreeLegendariesAndItsOwnPet() {
        Expedition trip = besideGoblin();

        trip.game.slay(0, of(trip).goblin.row());

        assertEquals(3, Vacancy.gearOnGround(trip, Rarity.LEGENDARY));
        assertEquals(1, strays(trip).size());
        assertEquals("goblin", trip.enemies.kinds.ids().get(strays(trip).kind[0]));
    }

    @Test
    void theBotSettlesWithAGoblinAndGoesOnToTheBoss() {
        Expedition trip = besideGoblin();

        assertTrue(Vacancy.flyUntil(trip, () -> of(trip).goblin.row() == Table.NO_ROW) < 16 * 60);
        assertTrue(Vacancy.flyUntil(trip, () -> trip.enemies.is(trip.boss(), Mark.SEEN)) < 120 * 60);
    }

    @Test
    void anAltarCallsItsWavesOnceTouchedAndPaysAfterTheLast() {
        Expedition trip = with("hauntedAltar", 1);
        Altars altars = of(trip).altars;
        trip.game.tick(200);
        assertEquals(1, trip.enemies.size());

        trip.pilots.place(0, altars.x[0], altars.y[0]);
        for (int wave = 1; wave <= 3; wave++) {
            assertTrue(trip.game.tickUntil(() -> trip.enemies.size() > 1) > Warning.TICKS);
            assertEquals(1 + 4, trip.enemies.size());
            trip.game.tick(10);
            assertEquals(wave, altars.wave[0]);
            while (trip.enemies.size() > 1) {
                trip.enemies.remove(1);
            }
        }
        trip.game.place(0, 0, 0);
        trip.game.tick(1);

        assertEquals(0, altars.size());
        assertEquals(2, Vacancy.gearOnGround(trip, Rarity.RARE));
    }

    @Test
    void aBloodMoonHastensAllButTheBossAndDoublesTheOddsOfLoot() {
        Content content = new Edit(Vacancy.of(Sandbox.BUILT_IN))
                .set(HappeningSpec.FILE, "/events/bloodMoon/weight", "1000000")
                .content();
        Expedition trip = new Expedition(content, 1, 1).goTo("bastion", 2);

        assertEquals(fixed(2), trip.stage.lootFactor.get());
        assertEquals(Fixed.ONE, trip.enemies.pace[trip.boss()]);
        assertEquals(fixed(1.25), trip.enemies.pace[trip.enemies.size() - 1]);
    }

    @Test
    void aShrineGivesFortyFiveSecondsOfPowerSpeedOrVitality() {
        Map.of("power", Stat.DAMAGE, "speed", Stat.MOVE_SPEED, "vitality", Stat.HEALTH)
                .forEach((id, stat) -> {
                    Expedition trip = Vacancy.field(Vacancy.BARE, 1);
                    int plain = trip.pilots.stats.get(0, stat);
                    of(trip).shrines.add(of(trip).blessings.kinds.ids().indexOf(id), fixed(20), fixed(20));

                    trip.game.tick(45 * 60 - 1);
                    assertTrue(trip.pilots.stats.get(0, stat) > plain * 1.25, id);
                    trip.game.tick(2);
                    assertEquals(plain, trip.pilots.stats.get(0, stat), id);
                });
    }

    @Test
    void aShrineBlessesEachPilotOnce() {
        Expedition trip = Vacancy.field(Vacancy.BARE, 2);
        Shrines shrines = of(trip).shrines;
        shrines.add(0, fixed(20), fixed(20));

        trip.game.tick(10);
        assertEquals(1, trip.game.count(shrines.blessed));
        trip.game.place(1, 20, 21);
        trip.game.tick(10);
        assertEquals(2, trip.game.count(shrines.blessed));
    }

    @Test
    void theBotTouchesAShrine() {
        Expedition trip = Vacancy.field(Vacancy.BARE, 1);
        of(trip).shrines.add(0, fixed(14), fixed(26));

        assertTrue(Vacancy.flyUntil(trip, () -> of(trip).blessings.ticksLeft(0, 0) > 0) < 120);
    }

    @Test
    void anEventThatNamesABossIsRefused() {
        Content content = new Edit(Vacancy.BARE)
                .set(HappeningSpec.FILE, "/events/lootGoblin/event/enemy", "'warden'")
                .content();

        assertEquals(
                "events.lootGoblin.event.enemy",
                assertThrows(ContentException.class, () -> Sandbox.delve(content, 1, 1))
                        .place());
    }

    private static Expedition besideGoblin() {
        Expedition trip = with("lootGoblin", 1);
        int goblin = of(trip).goblin.row();
        int room = trip.delve.floor.rooms.at(trip.enemies.x[goblin], trip.enemies.y[goblin]);
        trip.pilots.place(0, trip.delve.floor.rooms.centreX(room), trip.delve.floor.rooms.centreY(room));
        trip.enemies.x[goblin] = trip.pilots.x[0] + fixed(2);
        trip.enemies.y[goblin] = trip.pilots.y[0];
        return trip;
    }

    private static Expedition with(String event, int depth) {
        Content content = new Edit(Vacancy.BARE)
                .set(HappeningSpec.FILE, "/events/" + event + "/weight", "1")
                .set(HappeningSpec.FILE, "/quietWeight", "0")
                .content();
        return new Expedition(content, 1, 1).goTo("bastion", depth);
    }

    private static void hit(Expedition trip) {
        trip.game.world.core().damage.toEnemy(of(trip).goblin.row(), 1, 0);
    }

    /** The floors with no event, and then those with each. */
    private static int[] draw(Fortune fortune, int depth, int floors) {
        int[] counts = new int[1 + fortune.entries.size()];
        for (int floor = 0; floor < floors; floor++) {
            fortune.draw(depth);
            counts[1 + fortune.number()]++;
        }
        return counts;
    }

    private static void assertHidden(Expedition trip, int[] x, int[] y, int rows) {
        assertTrue(IntStream.range(0, rows).noneMatch(row -> trip.delve.floor.overlooksEntrance(x[row], y[row])));
    }

    private static Strays strays(Expedition trip) {
        return trip.game.world.campaign().orElseThrow().pets().strays;
    }

    private static Happenings of(Expedition trip) {
        return trip.game.world.campaign().orElseThrow().happenings();
    }
}
