package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Pieces;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.loot.ItemFace;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import java.util.List;

/** Names and describes any item for a menu, and compares gear with what a pilot wears. */
final class Appraiser {
    private static final int AFFIX = 0x9DBEFF;

    final StatLines statLines = new StatLines();

    private final Gear gear;
    private final Pieces pieces;
    private final List<PieceFace> faces;
    private final List<ItemFace> consumables;
    private final List<String> adjectives;

    Appraiser(World world, Gear gear) {
        this.gear = gear;
        pieces = gear.pieces;
        faces = PieceFace.of(world, pieces);
        consumables = ItemFace.of(world.loot());
        adjectives = Words.titles(world.loot().items.affixLabels);
    }

    PieceFace face(int kind) {
        return faces.get(kind);
    }

    /** A piece takes its first affix as an adjective, unless it is unique. Returns the text. */
    StringBuilder appendName(StringBuilder text, Container in, int row) {
        if (in.affixes[0][row] != Container.NO_AFFIX
                && !pieces.spec(in.kind[row]).isUnique()) {
            text.append(adjectives.get(in.affixes[0][row])).append(' ');
        }
        return text.append(face(in.kind[row]).name());
    }

    /** Adds an entry for one of a pilot's places, full or empty, and describes its item if it is focused. */
    MenuEntry addEntry(MenuPage page, int id, int pilot, Pack pack, int row) {
        if (!pack.holds(row)) {
            return page.entry(id, Palette.EMPTY).dimmed(true);
        } else if (!pieces.isGear(pack.kind[row])) {
            return addConsumable(page, id, consumables.get(pack.kind[row]));
        }
        boolean isWorn = pack.equals(gear.outfit.worn);
        MenuEntry entry = page.entry(id, Lustre.of(pack, row).color)
                .icon(face(pack.kind[row]).icon());
        appendName(entry.title(), pack, row);
        if (!isWorn && gear.outfit.isUpgrade(pilot, pack, row)) {
            entry.detail().append("up");
        }
        if (entry.isFocused()) {
            describe(page.tooltip(), pack, row);
            if (!isWorn) {
                compare(page.tooltip(), pilot, pack, row);
            }
        }
        return entry;
    }

    private static MenuEntry addConsumable(MenuPage page, int id, ItemFace face) {
        MenuEntry entry = page.entry(id, face.color()).icon(face.icon());
        Tips.describe(page, entry, face.name(), face.lines());
        return entry;
    }

    private void describe(Panel tooltip, Container in, int row) {
        Lustre lustre = Lustre.of(in, row);
        PieceFace face = face(in.kind[row]);
        appendName(tooltip.line(TextSize.NORMAL, lustre.color).text(), in, row);
        tooltip.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append(pieces.spec(in.kind[row]).isUnique() ? "Unique" : lustre.title)
                .append(' ')
                .append(face.slot())
                .append(", level ")
                .append(in.level[row]);
        Tips.addLines(tooltip, face.facts(), Colors.TEXT);
        for (int bonus = 0; bonus <= pieces.affixCount(in, row); bonus++) {
            tooltip.line(TextSize.SMALL, bonus == 0 ? Colors.TEXT : AFFIX)
                    .text()
                    .append(statLines.of(pieces.statOf(in, row, bonus), pieces.amountOf(in, row, bonus)));
        }
        Tips.addLines(tooltip, face.gifts(), Lustre.LEGENDARY.color);
    }

    private void compare(Panel tooltip, int pilot, Container in, int row) {
        Pack worn = gear.outfit.worn;
        int rival = worn.row(pilot, gear.outfit.placeFor(pilot, in.kind[row]));
        tooltip.line(TextSize.SMALL);
        StringBuilder heading = tooltip.line(TextSize.SMALL, Colors.MUTED).text();
        if (!worn.holds(rival)) {
            boolean isWeapon = pieces.weapon(in.kind[row]) != Armoury.NONE;
            heading.append(isWeapon ? "It would replace a weapon from the armoury." : "It would fill an empty slot.");
            return;
        }
        appendName(heading.append("In place of "), worn, rival).append(':');
        listChanges(tooltip, in, row, rival, true);
        listChanges(tooltip, in, row, rival, false);
        int skill = pieces.skill(worn.kind[rival]);
        if (skill != Classes.NO_SKILL && skill != pieces.skill(in.kind[row])) {
            tooltip.line(TextSize.SMALL, Palette.DANGER).text().append("You would lose its skill");
        }
    }

    /** Runs the gains, or the losses, together, since a line for each would not fit. */
    private void listChanges(Panel tooltip, Container in, int row, int rival, boolean gains) {
        StringBuilder text = null;
        for (int i = 0; i < StatLines.STATS.size(); i++) {
            Stat stat = StatLines.STATS.get(i);
            long change = pieces.added(in, row, stat) - pieces.added(gear.outfit.worn, rival, stat);
            if (StatLines.shows(change) && StatLines.isGain(stat, change) == gains) {
                text = text == null
                        ? tooltip.line(TextSize.SMALL, StatLines.color(gains)).text()
                        : text.append("; ");
                text.append(statLines.of(stat, (int) change));
            }
        }
    }
}
