package dev.rowlock.dungeon.gear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.PieceSpec;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    private static final int ROLLS = 1_000_000;

    private final Kit kit = Kit.inHub(1);
    private final Forge forge = kit.gear().forge;
    private final Pieces pieces = kit.gear().pieces;
    private final Items items = kit.loot().items;

    @Test
    void twoKillsInFiveDrop() {
        assertRate(
                0.4,
                IntStream.range(0, ROLLS).filter(i -> forge.rollDrop(Fixed.ONE)).count(),
                ROLLS);
    }

    @Test
    void killsOnAFloorDropByThoseOddsAndAtItsLevel() {
        Content plain = new Edit(Expedition.DESERTED)
                .set("delve.json", "/dungeons/practice/lootFactor", "1")
                .content();
        var below = new Kit(new Expedition(plain, 1, 1).goTo("practice", 7).game);
        Sandbox game = below.game();
        int kills = 600;
        for (int kill = 0; kill < kills; kill++) {
            game.kill(0, "drone", Sandbox.tiles(game.pilots.x[0]) + 1, Sandbox.tiles(game.pilots.y[0]));
        }

        assertRate(0.4, game.count(below.gear().events.found), kills);
        assertEquals(7, below.gear().backpack.level[0]);
    }

    @ParameterizedTest
    @CsvSource({"1, 1.25, 0", "2, 1.5, 0", "50, 1.5, 0", "51, 2.25, 0", "101, 3, 0", "150, 3, 0", "151, 3.75, 0.2"})
    void legendaryOddsRiseToEachDifficultysCapAndAFifthAreMythicOnTheLast(int level, double percent, double mythic) {
        var counts = new long[Rarity.ALL.size()];
        for (int roll = 0; roll < ROLLS; roll++) {
            counts[forge.rollRarity(level, Rarity.COMMON).number()]++;
        }

        double[] odds = {
            0.58 * (100 - percent),
            0.32 * (100 - percent),
            0.1 * (100 - percent),
            percent * (1 - mythic),
            percent * mythic
        };
        for (int rarity = 0; rarity < odds.length; rarity++) {
            assertRate(odds[rarity] / 100, counts[rarity], ROLLS);
        }
    }

    @ParameterizedTest
    @CsvSource({"COMMON, 0, 0, 0", "MAGIC, 1, 1, 0", "RARE, 2, 4, 0", "LEGENDARY, 3, 4, 0.4", "MYTHIC, 4, 4, 0"})
    void affixesSuitTheSlotAndTheRarityAndUniquesAreOnlyLegendary(Rarity rarity, int least, int most, double unique) {
        Pack pack = kit.gear().backpack;
        var counts = new TreeSet<Integer>();
        int rolls = 4000;
        int uniques = 0;
        for (int roll = 0; roll < rolls; roll++) {
            pack.clearRow(0);
            pack.kind[0] = forge.rollKind(200, rarity);
            forge.finish(pack, 0, 200, rarity);
            PieceSpec piece = pieces.spec(pack.kind[0]);
            var affixes = new TreeSet<Integer>();
            for (int i = 0; i < pieces.affixCount(pack, 0); i++) {
                assertTrue(affixes.add(pack.affixes[i][0]));
                assertTrue(items.affix(pack.affixes[i][0]).slots().contains(piece.slot()));
            }
            counts.add(affixes.size());
            uniques += piece.isUnique() ? 1 : 0;
        }

        assertEquals(IntStream.rangeClosed(least, most).boxed().toList(), List.copyOf(counts));
        assertRate(unique, uniques, rolls);
    }

    @Test
    void everyOneOfFortyFourKindsDropsAndTenAreUniques() {
        int[] kinds = IntStream.range(0, 4000)
                .map(roll -> forge.rollKind(50, Rarity.LEGENDARY))
                .distinct()
                .toArray();

        assertEquals(44, kinds.length);
        assertEquals(
                10,
                IntStream.of(kinds).filter(kind -> pieces.spec(kind).isUnique()).count());
        assertEquals(20, items.affixLabels.size() - 1);
    }

    @Test
    void aBossLeavesEachPilotARarePieceOrBetter() {
        Expedition trip = Expedition.below(3);
        var below = new Kit(trip.game);
        trip.slayBoss();

        Ground ground = below.loot().ground;
        assertEquals(
                List.of(0, 1, 2),
                IntStream.of(below.lying())
                        .mapToObj(row -> ground.owner[row])
                        .sorted()
                        .toList());
        assertTrue(
                IntStream.of(below.lying()).allMatch(row -> ground.rarityOf(row).isAtLeast(Rarity.RARE)));
    }

    @Test
    void aSureDropAppearsAtTheCapAndIsMythicOnlyOnTheLastDifficulty() {
        while (!kit.loot().ground.isAtCap()) {
            new Hoard(kit.game()).lay("potion", 3, 3);
        }
        kit.gear().drop(Rarity.MYTHIC, kit.game().pilots.x[0], kit.game().pilots.y[0], 0);

        assertEquals(Rarity.LEGENDARY, kit.loot().ground.rarityOf(kit.lying()[0]));
        assertEquals(Rarity.MYTHIC, forge.rollRarity(151, Rarity.MYTHIC));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "/floorDrops/weights/ironBand | 1 | ironBand is gear",
                "/items/cutlass/gear/weapon | 'spoon' | spoon",
                "/items/ironBand/gear/skill | 'juggling' | juggling",
                "/items/ironBand/gear/weapon | 'pulse' | must name a weapon if",
                "/items/ironBand/heal | 1 | can have no other key",
                "/affixes | {'odd': {'slots': ['ring'], 'bonus': {'stat': 'damage', 'worst': 0, 'best': 1, 'perLevel': 0}}} | at least 4 must be valid"
            })
    void contentThatCouldNotBeRolledFromIsRefused(String pointer, String value, String words) {
        Content content =
                new Edit(Sandbox.BUILT_IN).set(Loot.FILE, pointer, value).content();

        String message = assertThrows(ContentException.class, () -> Sandbox.delve(content, 1, 1))
                .getMessage();

        assertTrue(String.valueOf(message).contains(words), message);
    }

    /** Within four standard deviations. */
    private static void assertRate(double odds, long count, int tries) {
        assertEquals(odds * tries, (double) count, 4 * Math.sqrt(tries * odds * (1 - odds)));
    }
}
