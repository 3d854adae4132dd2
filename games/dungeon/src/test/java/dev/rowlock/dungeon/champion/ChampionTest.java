package dev.rowlock.dungeon.champion;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.boss.Blinks;
import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.site.Vacancy;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChampionTest {
    private static final int ROLLS = 1_000_000;

    /** A post stands still and fires only at point-blank range, so all that happens is an affix's doing. */
    private static final Content CONTENT =
            new Edit(Sandbox.BUILT_IN).set("enemies.json", "/enemies/post", """
                    {'health': 1000, 'radius': 0.5, 'speed': 0, 'circleDistance': 0, 'experience': 10, 'emitters': [
                      {'pattern': {'kind': 'aimed'}, 'volleys': 1, 'intervalSeconds': 1, 'restSeconds': 1,
                       'damage': 100, 'bulletSpeed': 6, 'bulletRadius': 0.1, 'range': 1}]}
                    """).content();

    private final Expedition trip = Vacancy.field(CONTENT, 1);
    private final Sandbox game = trip.game;
    private final Enemies enemies = trip.enemies;
    private final Champions champions = game.world.campaign().orElseThrow().champions();
    private final Packs packs = champions.packs;
    private final Strikes strikes = game.world.foes().strikes;
    private final Damage damage = game.world.core().damage;

    @Test
    void threeEnemiesInAHundredLeadAPack() {
        Vacancy.assertOdds(
                0.03,
                IntStream.range(0, ROLLS)
                        .filter(roll -> champions.muster.rollLeader())
                        .count(),
                ROLLS);
    }

    @Test
    void packsAppearFromTheThirdFloorTwoAtMostAndOutOfSightOfTheEntrance() {
        int[] floorsByPacks = new int[3];
        for (int floor = 0; floor < 90; floor++) {
            int depth = 1 + floor % 6;
            trip.goTo("bastion", depth);

            assertTrue(depth >= 3 || packs.size() == 0);
            floorsByPacks[packs.size()] += depth >= 3 ? 1 : 0;
            for (int pack = 0; pack < packs.size(); pack++) {
                assertEquals(0, enemies.boss[packs.leader(pack)]);
            }
            for (int enemy = 0; enemy < enemies.size(); enemy++) {
                assertFalse(trip.delve.floor.overlooksEntrance(enemies.x[enemy], enemies.y[enemy]));
            }
        }

        assertTrue(IntStream.of(floorsByPacks).allMatch(floors -> floors > 5), Arrays.toString(floorsByPacks));
    }

    @Test
    void aLeaderHasOneToThreeAffixesByDepthAndIsNeverBothTeleportingAndFast() {
        int both = Affix.TELEPORTING.bit() | Affix.FAST.bit();
        Map.of(3, 1, 7, 1, 8, 2, 15, 2, 16, 3, 50, 3).forEach((depth, count) -> {
            int seen = 0;
            for (int roll = 0; roll < 2000; roll++) {
                int affixes = champions.muster.rollAffixes(depth);
                assertEquals(count, Integer.bitCount(affixes));
                assertNotEquals(both, affixes & both);
                seen |= affixes;
            }
            assertEquals(8, Integer.bitCount(seen));
        });
    }

    @Test
    void aSingleAffixIsAsLikelyToBeAnyOfTheEight() {
        int[] counts = new int[Affix.ALL.size()];
        for (int roll = 0; roll < ROLLS; roll++) {
            counts[Integer.numberOfTrailingZeros(champions.muster.rollAffixes(3))]++;
        }

        IntStream.of(counts).forEach(count -> Vacancy.assertOdds(1 / 8.0, count, ROLLS));
    }

    @Test
    void minionsAreStrongerCopiesWithNoAffixes() {
        int leader = lead(Affix.FAST);

        assertEquals(5000, enemies.maxHp[leader]);
        assertEquals(3, packs.minionCount(0));
        for (int i = 0; i < 3; i++) {
            int minion = packs.minion(0, i);
            assertEquals(enemies.kind[leader], enemies.kind[minion]);
            assertEquals(1750, enemies.hp[minion]);
            assertEquals(1.15, tiles(enemies.power[minion]), 0.001);
            assertEquals(Fixed.ONE, enemies.pace[minion]);
            assertEquals(Table.NO_ROW, packs.ledBy(minion));
        }
    }

    @Test
    void aLeaderIsSureToDropARarePieceOrBetter() {
        for (int slain = 1; slain <= 10; slain++) {
            packs.clear();
            enemies.clear();
            game.slay(0, lead(Affix.FAST));

            assertTrue(Vacancy.gearOnGround(trip, Rarity.RARE) >= slain);
        }
    }

    @Test
    void aFastLeaderMovesAndFiresHalfAsFastAgain() {
        assertEquals(fixed(1.5), enemies.pace[lead(Affix.FAST)]);
    }

    @Test
    void aVampiricLeaderHealsWhenAPilotNearItIsHurt() {
        int leader = lead(Affix.VAMPIRIC);
        enemies.hp[leader] = 1000;

        game.hurt(0, trip.pilots.maxHp(0) / 10);
        assertEquals(2000, enemies.hp[leader], 10);

        game.place(0, 10, 20);
        game.hurt(0, 100);
        assertEquals(2000, enemies.hp[leader], 10);
    }

    @Test
    void aShieldStopsEveryBlowForTwoSecondsInSeven() {
        int leader = lead(Affix.SHIELDING);
        game.tickUntil(() -> packs.isShielded(0));

        assertEquals(0, damage.toEnemy(leader, 100, 0));
        assertEquals(120, game.tickUntil(() -> !packs.isShielded(0)));
        assertEquals(100, damage.toEnemy(leader, 100, 0));
        assertEquals(300, game.tickUntil(() -> packs.isShielded(0)), Enemies.THINK_EVERY_TICKS);
    }

    @Test
    void aHealthLinkSharesABlowAmongTheLeaderAndTheMinionsNearIt() {
        int leader = lead(Affix.HEALTH_LINK);
        enemies.x[packs.minion(0, 2)] += fixed(12);

        damage.toEnemy(leader, 300, 0);

        assertEquals(4900, enemies.hp[leader]);
        assertEquals(
                List.of(1650, 1650, 1750),
                IntStream.range(0, 3)
                        .mapToObj(i -> enemies.hp[packs.minion(0, i)])
                        .toList());
    }

    @Test
    void aMoltenLeaderMarksTheGroundUnderItAndWhereItFalls() {
        int leader = lead(Affix.MOLTEN);
        game.tickUntil(() -> strikes.size() > 0);
        assertEquals(enemies.x[leader], strikes.x[0]);

        strikes.clear();
        game.slay(0, leader);
        assertEquals(fixed(3), strikes.radius[strikes.size() - 1]);
    }

    @Test
    void frozenIcePinsAPilotWhoStaysInIt() {
        lead(Affix.FROZEN);

        assertWarnsBeforeItHurts();
        assertFalse(trip.pilots.conditions.canMove(0));
    }

    @Test
    void aThunderingLeaderStrikesOnlyAfterItIsHurt() {
        int leader = lead(Affix.THUNDERING);
        game.tick(300);
        assertEquals(0, game.count(champions.marked));

        damage.toEnemy(leader, 1, 0);
        assertWarnsBeforeItHurts();
    }

    @Test
    void aTeleportingLeaderAppearsWhereItsMarkPromised() {
        int leader = lead(Affix.TELEPORTING);
        Blinks blinks = game.world.foes().blinks;
        game.tickUntil(() -> blinks.size() > 0);
        int x = blinks.x[0];

        assertEquals(Warning.TICKS, game.tickUntil(() -> enemies.x[leader] == x));
    }

    @Test
    void aLeaderIsNamedWithItsAffixes() {
        lead(Affix.MOLTEN, Affix.HEALTH_LINK);

        assertTrue(new Screen(game).labels().containsAll(List.of("Post Champion", "Molten", "Health Link")));
    }

    private void assertWarnsBeforeItHurts() {
        game.tickUntil(() -> strikes.size() > 0);

        assertTrue(game.tickUntil(() -> game.count(game.world.events().hurt) > 0) >= Warning.TICKS);
    }

    /** A leader who is awake, 6 tiles from the pilot of the field. */
    private int lead(Affix... affixes) {
        int leader = game.spawn("post", tiles(trip.pilots.x[0]) + 6, tiles(trip.pilots.y[0]));
        champions.muster.promote(leader, Stream.of(affixes).mapToInt(Affix::bit).sum());
        game.world.foes().minds.vigil.rouse(leader);
        return leader;
    }
}
