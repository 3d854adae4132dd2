package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Quickbar;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;

/** The inventory's last row: the quickbar's keys, the two aids, and salvaging all junk. */
final class ToolsPage implements Page {
    private static final int AUTO_LOOT = Quickbar.KEYS, AUTO_EQUIP = AUTO_LOOT + 1, JUNK = AUTO_EQUIP + 1;

    private final Gear gear;
    private final Quickbar quickbar;
    private final Appraiser appraiser;
    private final Command point;
    private final Command chooseAids;
    private final Command salvageJunk;

    ToolsPage(Gear gear, Appraiser appraiser) {
        this.gear = gear;
        this.appraiser = appraiser;
        quickbar = gear.quickbar;
        point = gear.point.newCommand();
        chooseAids = gear.aids.choose.newCommand();
        salvageJunk = gear.salvage.junk.newCommand();
    }

    @Override
    public Tab tab() {
        return Tab.INVENTORY;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        page.grid(InventoryPage.COLUMNS).heading().append("Quickbar and aids");
        for (int key = 0; key < Quickbar.KEYS; key++) {
            addKey(page, pilot, key);
        }
        toggle(
                add(page, AUTO_LOOT, Icons.GEM, "Auto-loot", "Gear that is near and in sight comes to you."),
                gear.aids.autoLoot[pilot] != 0);
        toggle(
                add(page, AUTO_EQUIP, Icons.ARROW, "Auto-equip", "You wear each upgrade as you pick it up."),
                gear.aids.autoEquip[pilot] != 0);
        addJunk(page, pilot);
    }

    @Override
    public void choose(int pilot, int id, Verb verb, Intent intent) {
        if (id < Quickbar.KEYS) {
            intent.send(gear.point.of(point, id, verb == Verb.FIRST ? nextWeapon(pilot, id) : Quickbar.NONE));
        } else if (id == JUNK) {
            intent.send(salvageJunk);
        } else {
            boolean loots = gear.aids.autoLoot[pilot] != 0;
            boolean equips = gear.aids.autoEquip[pilot] != 0;
            intent.send(gear.aids.choose.of(chooseAids, loots ^ (id == AUTO_LOOT), equips ^ (id == AUTO_EQUIP)));
        }
    }

    private void addKey(MenuPage page, int pilot, int key) {
        int place = quickbar.placeOf(pilot, key);
        MenuEntry entry = place == Quickbar.NONE
                ? page.entry(key, Palette.EMPTY).dimmed(true)
                : appraiser
                        .addEntry(page, key, pilot, quickbar.packAt(place), quickbar.rowAt(pilot, place))
                        .verb(Verb.SECOND, "Clear");
        if (nextWeapon(pilot, key) != Quickbar.NONE) {
            entry.verb(Verb.FIRST, "Next weapon");
        }
        if (entry.isFocused()) {
            page.tooltip()
                    .line(TextSize.SMALL, Colors.MUTED)
                    .prompt(QuickbarHud.KEYS.get(key))
                    .text()
                    .append(place == Quickbar.NONE ? "awaits a weapon" : "takes it in hand");
        }
    }

    /** The first weapon after a key's own that has no key. */
    private int nextWeapon(int pilot, int key) {
        for (int step = 1; step <= quickbar.places(); step++) {
            int place = (quickbar.placeOf(pilot, key) + step) % quickbar.places();
            long id = quickbar.packAt(place).id[quickbar.rowAt(pilot, place)];
            if (quickbar.isWeaponAt(pilot, place) && quickbar.keyOf(pilot, id) == Quickbar.NONE) {
                return place;
            }
        }
        return Quickbar.NONE;
    }

    private void addJunk(MenuPage page, int pilot) {
        int junk = 0;
        for (int place = 0; place < Gear.BACKPACK_PLACES; place++) {
            junk += gear.salvage.isJunk(pilot, place) ? 1 : 0;
        }
        String blurb = "Breaks up each common or magic piece that is no upgrade and has no key, for a little health.";
        MenuEntry entry = add(page, JUNK, Icons.BLAST, "Salvage junk", blurb).dimmed(junk == 0);
        if (junk > 0) {
            entry.verb(Verb.FIRST, "Salvage junk").detail().append(junk);
        }
    }

    private static void toggle(MenuEntry entry, boolean isOn) {
        entry.dimmed(!isOn).verb(Verb.FIRST, isOn ? "Turn off" : "Turn on");
        entry.detail().append(isOn ? "on" : "off");
    }

    private static MenuEntry add(MenuPage page, int id, Icon icon, String title, String blurb) {
        MenuEntry entry = page.entry(id, Palette.HEALTH).icon(icon);
        entry.title().append(title);
        if (entry.isFocused()) {
            page.tooltip().line(TextSize.NORMAL).text().append(title);
            page.tooltip().line(TextSize.SMALL).text().append(blurb);
        }
        return entry;
    }
}
