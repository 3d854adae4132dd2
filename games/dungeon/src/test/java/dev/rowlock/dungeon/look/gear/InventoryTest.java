package dev.rowlock.dungeon.look.gear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Kit;
import dev.rowlock.dungeon.look.loot.Player;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private final Kit kit = Kit.inHub(1);
    private final Gear gear = kit.gear();
    private final Player player = new Player(kit.game());

    @Test
    void oneMenuHasInventoryCharacterAndJournalPages() {
        kit.wear(0, "ironBand");
        press(Key.I);
        assertEquals(List.of("Inventory", "Character", "Journal", "Menagerie"), page().tabs());

        press(Key.TAB);
        while (!tooltip().startsWith("From gear")
                && page().entries().stream().anyMatch(entry -> "Gear".contentEquals(entry.title()))) {
            press(Key.DOWN);
        }
        assertEquals("From gear\n+4% damage", tooltip());
    }

    @Test
    void aTooltipIsReadFromTheContentAndComparesWithWhatIsWorn() {
        kit.wear(0, "bandolier");
        kit.pack(0, "paddedVest", Rarity.MAGIC, 1, "warded");

        press(Key.I, Key.DOWN);

        assertEquals("""
                Warded Padded Vest
                Magic armour, level 1
                +11% health
                -3% damage taken

                In place of Bandolier:
                +11% health; -3% damage taken
                -35% magazine""", tooltip());
    }

    @Test
    void aGamepadEquipsTakesOffDropsAndSalvages() {
        kit.pack(0, "cutlass");
        kit.pack(0, "ironBand");

        press(Key.PAD_SHIFT_SELECT, Key.PAD_DOWN, Key.PAD_SOUTH);
        assertEquals("sabre", kit.inHand(0));

        press(Key.PAD_UP, Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_WEST, Key.PAD_RIGHT, Key.PAD_NORTH);
        assertEquals(List.of("cutlass"), new Hoard(kit.game()).lying());
        assertEquals(0, gear.backpack.count(0) + gear.outfit.worn.count(0));
    }

    @Test
    void aLegendaryIsSalvagedOnlyWhenAskedTwiceRunning() {
        kit.pack(0, "horizon", Rarity.LEGENDARY, 3);

        press(Key.I, Key.DOWN, Key.C, Key.RIGHT, Key.LEFT, Key.C);
        assertEquals(1, gear.backpack.count(0));

        press(Key.C);
        assertEquals(0, gear.backpack.count(0));
    }

    @Test
    void aGamepadAssignsAndUsesTheQuickbarAndTurnsOnTheAids() {
        kit.pack(0, "cutlass");
        kit.pack(0, "railRifle");

        press(Key.PAD_SHIFT_SELECT, Key.PAD_UP, Key.PAD_SOUTH, Key.PAD_SOUTH);
        press(Key.PAD_RIGHT, Key.PAD_RIGHT, Key.PAD_RIGHT, Key.PAD_RIGHT, Key.PAD_SOUTH, Key.PAD_RIGHT, Key.PAD_SOUTH);
        press(Key.PAD_EAST, Key.PAD_SHIFT_LEFT);

        assertEquals("rail", kit.inHand(0));
        assertEquals(2, gear.aids.autoLoot[0] + gear.aids.autoEquip[0]);
    }

    @Test
    void aGamepadStashesGearAndTakesItBack() {
        kit.pack(0, "cutlass");
        new Hoard(kit.game()).standAt(Station.STASH, 0);

        press(Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_SOUTH);
        assertEquals(List.of("cutlass"), kit.kinds(kit.loot().stash, 0));

        press(Key.PAD_DOWN, Key.PAD_DOWN, Key.PAD_DOWN, Key.PAD_SOUTH);
        assertEquals(List.of("cutlass"), kit.kinds(gear.backpack, 0));
    }

    @Test
    void gearOnTheFloorHasItsRaritysBeamAndAPrizeIsNamedFromAfar() {
        kit.lay("horizon", Rarity.LEGENDARY, 3, 5);
        player.draw();

        assertEquals(
                List.of(Lustre.LEGENDARY),
                Lustre.ALL.stream()
                        .filter(lustre ->
                                lustre.beamTiles > 0 && player.models().contains(GearModels.beam(lustre)))
                        .toList());
        assertTrue(player.scene().labels().stream().anyMatch(label -> "Horizon".contentEquals(label.text())));
    }

    @Test
    void theArmourySaysWhenAWornWeaponTakesThePlaceOfItsChoice() {
        press(Key.TAB);
        assertEquals("Weapon", page().entries().get(0).section().heading().toString());

        kit.wear(0, "cutlass");
        player.draw();

        assertEquals(
                "Weapon, for when you take off the Sabre that you wear",
                page().entries().get(0).section().heading().toString());
    }

    @Test
    void noTwoKindsShareAnIcon() {
        List<PieceFace> faces = PieceFace.of(kit.game().world, gear.pieces);
        List<Icon> icons = IntStream.range(0, faces.size())
                .filter(gear.pieces::isGear)
                .mapToObj(kind -> faces.get(kind).icon())
                .toList();

        assertEquals(icons.size(), Set.copyOf(icons).size());
    }

    @Test
    void drawingGearAndAnOpenInventoryAllocatesNothing() {
        kit.wear(0, "pulsePistol");
        kit.pack(0, "twinSuns", Rarity.LEGENDARY, 9, "keen", "deep", "oiled");
        kit.game().send(0, gear.point.of(gear.point.newCommand(), 0, 0));
        kit.lay("horizon", Rarity.LEGENDARY, 3, 2);
        press(Key.I, Key.DOWN);
        Allocation.assertNoneInSomeRound(() -> player.draw());
    }

    private void press(Key... inTurn) {
        Stream.of(inTurn).forEach(player::press);
    }

    private MenuPage page() {
        return player.view().cursor().page();
    }

    private String tooltip() {
        return page().tooltip().lines().stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
