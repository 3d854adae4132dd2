package dev.rowlock.dungeon.gear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WearingTest {
    private final Expedition trip = new Expedition(Expedition.DESERTED, 1, 1);
    private final Sandbox game = trip.game;
    private final Kit kit = new Kit(game);
    private final Gear gear = kit.gear();
    private final Hoard hoard = new Hoard(game);
    private final Guns guns = game.world.arsenal().guns;

    @Test
    void consumablesGoToTheFourSlotsAndGearToTheBackpackOfTwentyFour() {
        for (int i = 0; i < 25; i++) {
            kit.lay("ironBand", Rarity.COMMON, 1, 0);
        }
        hoard.walkTo(0, hoard.lay("potion", Sandbox.tiles(game.pilots.x[0]), Sandbox.tiles(game.pilots.y[0])));

        assertEquals(List.of("potion", "", "", ""), hoard.carried(0));
        assertEquals(24, gear.backpack.count(0));
        assertEquals(List.of("ironBand"), hoard.lying());
    }

    @Test
    void aWornPieceAddsItsBonusByRarityAndLevelAndItsAffixes() {
        double before = stat(Stat.DAMAGE);
        kit.order(gear.equip, 0, kit.pack(0, "ironBand", Rarity.RARE, 11, "brutal", "keen"));

        assertEquals(before + (0.04 + 10 * 0.002) * 1.25 + 0.06 + 10 * 0.0015, stat(Stat.DAMAGE), 0.001);

        kit.order(gear.unequip, 0, Outfit.SLOTS.indexOf(GearSlot.RING));
        assertEquals(before, stat(Stat.DAMAGE));
        assertEquals(List.of("ironBand"), kit.kinds(gear.backpack, 0));
    }

    @Test
    void aThirdRingTakesThePlaceOfTheLesserEvenWithAFullBackpack() {
        kit.wear(0, "hydraTooth");
        kit.wear(0, "triggerRing");
        kit.fill(0, "ironBand");
        kit.order(gear.equip, 0, 3);
        kit.order(gear.unequip, 0, Outfit.SLOTS.indexOf(GearSlot.RING));

        assertEquals(List.of("hydraTooth", "ironBand"), kit.kinds(gear.outfit.worn, 0));
        assertEquals("triggerRing", kit.kinds(gear.backpack, 0).get(3));
    }

    @Test
    void puttingOnArmourDoesNotHeal() {
        int full = game.pilots.hp[0];
        kit.wear(0, "paddedVest");

        assertEquals(full, game.pilots.hp[0]);
        assertTrue(game.pilots.maxHp(0) > full);
    }

    @Test
    void aWeaponTakesTheArsenalsSlotUntilItIsTakenOff() {
        kit.wear(0, "railRifle");
        assertEquals("rail", kit.inHand(0));

        game.world.arsenal().refresh(0);
        game.tick(1);
        assertEquals("rail", kit.inHand(0));

        kit.order(gear.unequip, 0, 0);
        assertEquals("pulse", kit.inHand(0));
    }

    @Test
    void changingGunsBelowIsNoWayToReload() {
        trip.goTo("practice", 1);
        guns.rounds[guns.inHand(0)] = 0;
        kit.wear(0, "railRifle");

        assertEquals(0, guns.rounds[guns.inHand(0)]);
    }

    @Test
    void theQuickbarPointsAtWeaponsAsTheyArePickedUpAndEquipsThem() {
        for (String kind : List.of("railRifle", "ironBand", "cutlass", "scattergun")) {
            hoard.walkTo(0, kit.lay(kind, Rarity.COMMON, 1, 0));
        }

        assertEquals(
                List.of("rail", "sabre", "rail", "shotgun", "shotgun", "rail"),
                IntStream.of(0, 1, 0, 2, 3, 0).mapToObj(this::press).toList());
        assertEquals(List.of("railRifle", "scattergun"), kit.kinds(gear.outfit.worn, 0));
    }

    @Test
    void aKeyWhoseWeaponHasGoneDoesNotEquipWhatLiesThereNow() {
        game.send(0, gear.point.of(gear.point.newCommand(), 3, kit.pack(0, "railRifle")));
        assertEquals(0, gear.quickbar.placeOf(0, 3));
        kit.order(gear.salvage, 0, 0);
        kit.pack(0, "cutlass");

        assertEquals("pulse", press(3));
    }

    @Test
    void gearGrantsASkillWhileItIsWorn() {
        Classes classes = game.world.classes();
        assertEquals(Classes.NO_SKILL, classes.skillIn(0, 4));

        kit.wear(0, "eventHorizon");

        assertEquals("singularity", classes.skills.ids().get(classes.skillIn(0, 4)));
    }

    @Test
    void autoLootIsOptionalAndLeavesWhatAPilotPutDown() {
        kit.lay("ironBand", Rarity.COMMON, 1, 3);
        game.tick(30);
        assertEquals(0, gear.backpack.count(0));

        kit.aids(0, true, false);
        game.tick(30);
        assertEquals(1, gear.backpack.count(0));

        kit.order(gear.drop, 0, 0);
        game.pilots.x[0] -= Fixed.of(2);
        game.tick(30);
        assertEquals(List.of("ironBand"), hoard.lying());
    }

    @Test
    void autoEquipIsOptionalWearsOnlyUpgradesAndKeepsTheSortOfWeapon() {
        hoard.walkTo(0, kit.lay("paddedVest", Rarity.COMMON, 1, 0));
        assertEquals(0, gear.outfit.worn.count(0));

        kit.aids(0, false, true);
        for (String kind : List.of("bulwark", "paddedVest", "railRifle", "scattergun")) {
            hoard.walkTo(0, kit.lay(kind, Rarity.COMMON, 20, 0));
        }

        assertEquals(List.of("scattergun", "bulwark"), kit.kinds(gear.outfit.worn, 0));
    }

    @Test
    void salvagingJunkHealsAndSparesRaresUpgradesAndKeyedWeapons() {
        kit.wear(0, "phoenixMail");
        hoard.walkTo(0, kit.lay("railRifle", Rarity.COMMON, 1, 0));
        kit.pack(0, "paddedVest");
        kit.pack(0, "bandolier", Rarity.RARE, 2);
        kit.pack(0, "deckBoots");
        game.pilots.hp[0] = 100;

        game.send(0, gear.salvage.junk.newCommand());

        assertEquals(List.of("railRifle", "bandolier", "deckBoots"), kit.kinds(gear.backpack, 0));
        assertEquals(100 + game.pilots.maxHp(0) * 0.01, game.pilots.hp[0], 1);
    }

    @Test
    void theStashTakesGearOnlyAtItsStationAndGivesItBackOnlyToTheBackpack() {
        kit.order(gear.store, 0, kit.pack(0, "cutlass"));
        assertEquals(1, gear.backpack.count(0));

        hoard.standAt(Station.STASH, 0);
        kit.order(gear.store, 0, 0);
        kit.order(kit.loot().fetch, 0, 0);
        assertEquals(List.of("cutlass"), kit.kinds(kit.loot().stash, 0));

        kit.order(gear.fetch, 0, 0);
        assertEquals(List.of("cutlass"), kit.kinds(gear.backpack, 0));
    }

    @Test
    void aRepeatedSalvageSparesTheNextPieceToLieThere() {
        Command salvage = gear.salvage.of(gear.salvage.newCommand(), 0, kit.pack(0, "ironBand"));
        game.send(0, salvage);
        kit.pack(0, "horizon");
        game.send(0, salvage);

        assertEquals(List.of("horizon"), kit.kinds(gear.backpack, 0));
    }

    @Test
    void gearIsNeverScatteredIntoLava() {
        Land land = game.world.stage().land;
        land.lava(Fixed.floor(game.pilots.x[0]) + 1, Fixed.floor(game.pilots.y[0]) - 3, 4, 7);
        for (int i = 0; i < 40; i++) {
            gear.drop(Rarity.COMMON, game.pilots.x[0] + Fixed.of(i % 3), game.pilots.y[0], Pilots.NOBODY);
        }

        Ground ground = kit.loot().ground;
        assertEquals(
                40,
                IntStream.of(kit.lying())
                        .filter(row -> land.materialUnder(ground.x[row], ground.y[row], 0) == Land.STONE)
                        .count());
    }

    private String press(int key) {
        game.intent(0).press(gear.quickbar.press, key);
        game.tick(1);
        return kit.inHand(0);
    }

    private double stat(Stat stat) {
        return Fixed.toDouble(game.pilots.stats.get(0, stat));
    }
}
