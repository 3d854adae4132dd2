package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.Part;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.profile.Sheet;
import java.util.List;

/** A pack that can hold gear, as part of a character. Whatever the forge could not have made is refused. */
final class SavedPack {
    /** No content has more. A patch can lower the last level, and bounds that followed it would stop the saving. */
    private static final int MAX_LEVEL = 4000;

    private final Pieces pieces;
    private final Forge forge;
    private final ProfileLayout layout;
    private final Field kind;
    private final Field rarity;
    private final Field level;
    private final Field rolls;
    private final Field[] affixes = new Field[Container.MAX_AFFIXES];

    private SavedPack(ProfileLayout layout, String name, Pack pack, Items items, Pieces pieces, Forge forge) {
        this.layout = layout;
        this.pieces = pieces;
        this.forge = forge;
        int places = pack.places();
        Part part = layout.slots(name);
        part.serial("id", Cells.of(pack.id, places));
        kind = part.id("kind", Cells.of(pack.kind, places), items.kinds.ids());
        rarity = part.optionalId("rarity", Cells.of(pack.rarity, places), Rarity.IDS, Rarity.COMMON.number());
        level = part.number("level", Cells.of(pack.level, places), 0, MAX_LEVEL);
        rolls = part.number("rolls", Cells.of(pack.rolls, places), 0, Forge.BEST_ROLLS);
        for (int i = 0; i < affixes.length; i++) {
            affixes[i] = part.optionalId(
                    "affix" + (i + 1), Cells.of(pack.affixes[i], places), items.affixLabels, Container.NO_AFFIX);
        }
        layout.requireOfEach(
                "it has an item that cannot be carried", kind, (sheet, place) -> pack.isFor(sheet.get(kind, place)));
        layout.requireOfEach("it has an item of a level or rarity that could not have dropped", kind, this::isGraded);
        layout.requireOfEach("it has an item with affixes that could not have been rolled", kind, this::isAffixed);
    }

    static SavedPack declare(ProfileLayout layout, String name, Pack pack, Items items, Pieces pieces, Forge forge) {
        return new SavedPack(layout, name, pack, items, pieces, forge);
    }

    /** Also requires that each place holds gear of its own slot. */
    void requireSlots(List<GearSlot> slots) {
        layout.requireOfEach(
                "it wears gear in the wrong slot",
                kind,
                (sheet, place) -> pieces.spec(sheet.get(kind, place)).slot() == slots.get(place));
    }

    private boolean isGraded(Sheet sheet, int place) {
        if (!pieces.isGear(sheet.get(kind, place))) {
            return rarityAt(sheet, place) == Rarity.COMMON && sheet.get(level, place) + sheet.get(rolls, place) == 0;
        }
        return forge.couldRoll(sheet.get(kind, place), sheet.get(level, place), rarityAt(sheet, place));
    }

    private boolean isAffixed(Sheet sheet, int place) {
        Rarity grade = rarityAt(sheet, place);
        for (int i = 0; i < affixes.length; i++) {
            int affix = sheet.get(affixes[i], place);
            boolean isPossible = affix == Container.NO_AFFIX
                    ? i >= grade.minAffixes
                    : i < grade.maxAffixes && forge.fits(affix, sheet.get(kind, place)) && follows(sheet, place, i);
            if (!isPossible) {
                return false;
            }
        }
        return true;
    }

    /** Whether each affix before one is there, and differs from it. */
    private boolean follows(Sheet sheet, int place, int position) {
        for (int i = 0; i < position; i++) {
            int earlier = sheet.get(affixes[i], place);
            if (earlier == Container.NO_AFFIX || earlier == sheet.get(affixes[position], place)) {
                return false;
            }
        }
        return true;
    }

    private Rarity rarityAt(Sheet sheet, int place) {
        return Rarity.ALL.get(sheet.get(rarity, place));
    }
}
