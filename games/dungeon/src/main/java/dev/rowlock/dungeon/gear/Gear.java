package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.loot.TransferCommand;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.RandomStream;
import java.util.List;
import java.util.function.IntPredicate;

/** Equipment: how it drops, is carried and is worn. */
public final class Gear {
    /** The content that it reads, beside the loot's. */
    public static final List<String> FILES = List.of(GearSpec.FILE);
    /** How many pieces a pilot can carry unworn. */
    public static final int BACKPACK_PLACES = 24;

    /** What each piece is and does. */
    public final Pieces pieces;
    /** What pilots carry. */
    public final Pack backpack;
    /** What they wear. */
    public final Outfit outfit;
    /** Their keys for weapons. */
    public final Quickbar quickbar;
    /** How they assign those. */
    public final PointCommand point;
    /** Auto-loot and auto-equip. */
    public final Aids aids;
    /** How a pilot wears a piece from their backpack, and puts one down. */
    public final ItemCommand equip, drop;
    /** How they get rid of one. */
    public final Salvage salvage;
    /** How they move a worn piece to the backpack, a packed one to the stash, and a stashed one back. */
    public final ItemCommand unequip, store, fetch;
    /** What happens to gear. */
    public final GearEvents events;

    final Forge forge;
    private final Finds finds;

    /** Declares the feature. */
    public Gear(Core core, ProfileLayout layout, Arsenal arsenal, Loot loot, Classes classes, Delve delve) {
        Rules rules = core.rules;
        GearSpec spec = rules.content().read(GearSpec.FILE, GearSpec.class);
        RandomStream random = rules.state().random("gear");
        events = new GearEvents(rules, loot.items.kinds.ids());
        pieces = new Pieces(loot.items, spec, arsenal.armoury.weapons, classes.skills);
        forge = new Forge(random, spec, loot.items, pieces, delve.spec);
        finds = new Finds(core, delve, loot.ground, forge, random, events);
        backpack = new Pack(core, loot.items, "backpack", BACKPACK_PLACES, ItemSpec::isGear);
        outfit = new Outfit(core, arsenal, loot.items, pieces, events);
        quickbar = new Quickbar(core, backpack, outfit, pieces, arsenal.guns.grips);
        aids = new Aids(core);

        IntPredicate isAtStash = pilot -> core.stations.serves(Station.STASH, pilot);
        point = rules.command(new PointCommand(quickbar));
        equip = rules.command(new EquipCommand(backpack, outfit));
        drop = rules.command(new DropCommand(backpack, outfit, core.pilots, loot));
        salvage = rules.command(new Salvage(core, backpack, pieces, outfit, quickbar, events));
        unequip = rules.command(new TransferCommand("unequip", outfit.worn, backpack, outfit::isAble, outfit::refresh));
        store = rules.command(
                new TransferCommand("storeGear", backpack, loot.stash, isAtStash, loot.events.stashed::emit));
        fetch = rules.command(
                new TransferCommand("fetchGear", loot.stash, backpack, isAtStash, loot.events.stashed::emit));

        var gathering =
                new Gathering(core, loot.ground, backpack, outfit, quickbar, aids, events, spec.autoLootTiles());
        loot.offerFirstTo(gathering);
        core.pilots.stats.derivedFrom(outfit);
        classes.grantedBy(outfit::skillOf);
        core.schedule.add(Phase.PILOTS_MOVE, "wornWeapons", outfit::keepArmed);
        core.schedule.add(Phase.PILOTS_MOVE, "quickbar", quickbar::servePresses);
        core.schedule.add(Phase.PILOTS_MOVE, "autoLoot", gathering::drawIn);
        core.schedule.add(Phase.AFTERMATH, "finds", finds);
        saveIn(layout, loot);
    }

    /** Leaves a rolled piece near a point, whatever the floor's cap, for one pilot or for {@link Pilots#NOBODY}. */
    public void drop(Rarity atLeast, int x, int y, int forPilot) {
        finds.guarantee(atLeast, x, y, forPilot);
    }

    private void saveIn(ProfileLayout layout, Loot loot) {
        SavedPack.declare(layout, "worn", outfit.worn, loot.items, pieces, forge)
                .requireSlots(Outfit.SLOTS);
        SavedPack.declare(layout, "backpack", backpack, loot.items, pieces, forge);
        SavedPack.declare(layout, "stash", loot.stash, loot.items, pieces, forge);
        new SavedQuickbar(quickbar).declareIn(layout);
        layout.number("autoLoot", aids.autoLoot, 0, 1);
        layout.number("autoEquip", aids.autoEquip, 0, 1);
    }
}
