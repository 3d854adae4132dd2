package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Outfit;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import java.util.List;

/** What a pilot wears, and their backpack. */
final class InventoryPage implements Page {
    static final int COLUMNS = 8;

    private static final int FIRST_WORN = Gear.BACKPACK_PLACES;
    private static final List<String> SLOT_NAMES =
            List.of("First weapon", "Second weapon", "Helmet", "Armour", "Boots", "Ring", "Ring", "Amulet");

    private final Gear gear;
    private final Pack backpack;
    private final Appraiser appraiser;
    private final Order equip;
    private final Order unequip;
    private final Order drop;
    private final Order salvage;
    /** The id of the prize that each pilot has asked once to salvage. */
    private final long[] doomed = new long[Pilots.SEATS];

    InventoryPage(Gear gear, Appraiser appraiser) {
        this.gear = gear;
        this.appraiser = appraiser;
        backpack = gear.backpack;
        equip = new Order(gear.equip, Verb.FIRST, "Equip");
        unequip = new Order(gear.unequip, Verb.FIRST, "Take off");
        drop = new Order(gear.drop, Verb.SECOND, "Drop");
        salvage = new Order(gear.salvage, Verb.THIRD, "Salvage");
    }

    @Override
    public Tab tab() {
        return Tab.INVENTORY;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        page.note()
                .append(backpack.count(pilot))
                .append(" of ")
                .append(backpack.places())
                .append(" places");
        page.grid(COLUMNS).heading().append("Worn");
        for (int place = 0; place < Outfit.SLOTS.size(); place++) {
            addWorn(page, pilot, place);
        }
        page.grid(COLUMNS).heading().append("Backpack");
        for (int place = 0; place < backpack.places(); place++) {
            addPacked(page, pilot, place);
        }
    }

    @Override
    public void choose(int pilot, int id, Verb verb, Intent intent) {
        if (id >= FIRST_WORN) {
            unequip.send(pilot, id - FIRST_WORN, intent);
            return;
        }
        int row = backpack.row(pilot, id);
        if (verb != Verb.THIRD) {
            (verb == Verb.FIRST ? equip : drop).send(pilot, id, intent);
        } else if (Lustre.of(backpack, row).isPrize() && doomed[pilot] != backpack.id[row]) {
            doomed[pilot] = backpack.id[row];
        } else {
            salvage.send(pilot, id, intent);
        }
    }

    private void addWorn(MenuPage page, int pilot, int place) {
        Pack worn = gear.outfit.worn;
        int row = worn.row(pilot, place);
        MenuEntry entry = appraiser.addEntry(page, FIRST_WORN + place, pilot, worn, row);
        unequip.offer(entry, pilot, place);
        if (!worn.holds(row)) {
            entry.icon(PieceIcons.of(Outfit.SLOTS.get(place))).title().append(SLOT_NAMES.get(place));
            if (entry.isFocused()) {
                page.tooltip().line(TextSize.NORMAL, Colors.MUTED).text().append(SLOT_NAMES.get(place));
                remark(page, place < Guns.SLOTS ? "You carry your choice from the armoury." : "You wear nothing here.");
            }
        } else if (entry.isFocused() && !backpack.hasRoom(pilot)) {
            remark(page, "Your backpack has no room for it.");
        }
    }

    private void addPacked(MenuPage page, int pilot, int place) {
        int row = backpack.row(pilot, place);
        MenuEntry entry = appraiser.addEntry(page, place, pilot, backpack, row);
        equip.offer(entry, pilot, place);
        drop.offer(entry, pilot, place);
        salvage.offer(entry, pilot, place);
        if (backpack.holds(row) && doomed[pilot] == backpack.id[row]) {
            if (entry.isFocused()) {
                entry.verb(Verb.THIRD, "Again, to destroy it");
            } else {
                doomed[pilot] = 0;
            }
        }
    }

    private static void remark(MenuPage page, String text) {
        page.tooltip().line(TextSize.SMALL, Colors.MUTED).text().append(text);
    }
}
