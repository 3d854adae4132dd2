package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;

/** Moves items between a pilot's stash and their slots or backpack, for as long as they stand at it. */
final class StashMenu {
    private static final int FIRST_PACKED = Loot.SLOTS, FIRST_STORED = FIRST_PACKED + Gear.BACKPACK_PLACES;

    private final Loot loot;
    private final Pack backpack;
    private final Stations stations;
    private final Appraiser appraiser;
    private final Menu menu;
    private final Order store;
    private final Order fetch;
    private final Order storeGear;
    private final Order fetchGear;

    StashMenu(World world, Gear gear, Scene scene, Appraiser appraiser) {
        this.appraiser = appraiser;
        loot = world.loot();
        backpack = gear.backpack;
        stations = world.core().stations;
        menu = scene.declareMenu();
        store = new Order(loot.store, Verb.FIRST, "Store");
        fetch = new Order(loot.fetch, Verb.FIRST, "Take");
        storeGear = new Order(gear.store, Verb.FIRST, "Store");
        fetchGear = new Order(gear.fetch, Verb.FIRST, "Take");
    }

    void compose(View view) {
        int pilot = view.pilot();
        if (menu.isOpen(pilot) && stations.serves(Station.STASH, pilot)) {
            MenuPage page = menu.page(view);
            page.title().append("Stash");
            addSection(page, "Carried", pilot, loot.slots, 0);
            addSection(page, "Backpack", pilot, backpack, FIRST_PACKED);
            addSection(page, "Stored", pilot, loot.stash, FIRST_STORED);
        }
    }

    void steer(int pilot, Controller controller, Intent intent) {
        int id = menu.chosen(pilot, Verb.FIRST);
        if (id != Menu.NOTHING) {
            int first = id >= FIRST_STORED ? FIRST_STORED : id >= FIRST_PACKED ? FIRST_PACKED : 0;
            orderFor(pilot, id).send(pilot, id - first, intent);
        }
        if (controller.wasPressed(Keys.INTERACT) && stations.serves(Station.STASH, pilot)) {
            menu.toggle(pilot);
        }
    }

    private void addSection(MenuPage page, String heading, int pilot, Pack pack, int firstId) {
        page.grid(InventoryPage.COLUMNS).heading().append(heading);
        for (int place = 0; place < pack.places(); place++) {
            int row = pack.row(pilot, place);
            MenuEntry entry = appraiser.addEntry(page, firstId + place, pilot, pack, row);
            boolean canMove = orderFor(pilot, firstId + place).offer(entry, pilot, place);
            if (entry.isFocused() && pack.holds(row) && !canMove) {
                page.tooltip().line(TextSize.SMALL, Colors.MUTED).text().append("There is no room to move it.");
            }
        }
    }

    private Order orderFor(int pilot, int id) {
        if (id < FIRST_STORED) {
            return id < FIRST_PACKED ? store : storeGear;
        }
        return backpack.isFor(loot.stash.kind[loot.stash.row(pilot, id - FIRST_STORED)]) ? fetchGear : fetch;
    }
}
