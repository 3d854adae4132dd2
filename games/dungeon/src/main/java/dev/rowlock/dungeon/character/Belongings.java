package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.Part;
import dev.rowlock.sim.profile.ProfileLayout;

/** What a character has in its four slots. The stash is saved with its gear. */
final class Belongings {
    private Belongings() {}

    static void declare(ProfileLayout layout, Loot loot) {
        Pack pack = loot.slots;
        Part part = layout.slots("slots");
        part.serial("id", Cells.of(pack.id, pack.places()));
        Field kind = part.id("kind", Cells.of(pack.kind, pack.places()), loot.items.kinds.ids());
        layout.requireOfEach(
                "it has an item that cannot be carried", kind, (sheet, place) -> pack.isFor(sheet.get(kind, place)));
        layout.alsoLookFor(loot.ground::contains);
    }
}
