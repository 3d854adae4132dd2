package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Schedule;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Press;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Items: what drops, who takes it, and what it does. */
public final class Loot {
    /** The file that defines items and affixes. */
    public static final String FILE = LootSpec.FILE;
    /** The content that it reads. */
    public static final List<String> FILES = List.of(FILE);

    /** How many items a pilot carries, and how many their stash keeps. */
    public static final int SLOTS = 4, STASH_PLACES = 24;

    /** The kinds of item, and how one is made. */
    public final Items items;

    /** What lies on the floor. */
    public final Ground ground;

    /** What each pilot carries, and what they have left in the hub. */
    public final Pack slots, stash;

    /** What is still working of the items that pilots have used. */
    public final Boons boons;

    /** Presses that carry a slot. */
    public final Press use, drop;

    /** How a pilot at the stash leaves an item there, and takes one out. */
    public final TransferCommand store, fetch;

    /** What happens to items. */
    public final LootEvents events;

    private final Pickup pickup;
    private final Spoils spoils;
    private final ItemEffects effects;
    private final List<IntConsumer> refusalListeners = new ArrayList<>();

    /** Declares the feature. */
    public Loot(Core core) {
        Rules rules = core.rules;
        LootSpec spec = rules.content().read(LootSpec.FILE, LootSpec.class);
        items = new Items(
                rules.state(),
                new Catalog<>(LootSpec.FILE, "item", spec.items()),
                new Catalog<>(LootSpec.FILE, "affix", spec.affixes()));
        ground = new Ground(core, items, spec.floorCap());
        slots = new Pack(core, items, "slots", SLOTS, ItemSpec::isForSlots);
        stash = new Pack(core, items, "stash", STASH_PLACES, item -> !item.isUsedOnTouch());
        boons = new Boons(rules.state(), items.kinds, core.pilots);
        use = rules.input().press("useItem", SLOTS);
        drop = rules.input().press("dropItem", SLOTS);
        events = new LootEvents(rules, items.kinds.ids());
        IntPredicate isAtStash = pilot -> core.stations.serves(Station.STASH, pilot);
        store = rules.command(new TransferCommand("store", slots, stash, isAtStash, events.stashed::emit));
        fetch = rules.command(new TransferCommand("fetch", stash, slots, isAtStash, events.stashed::emit));

        effects = new ItemEffects(core, items, boons);
        spoils = new Spoils(core, spec, items, ground, events);
        pickup = new Pickup(core, ground, events, spec.reach());
        pickup.offerFirstTo(slots);
        pickup.offerFirstTo(effects);

        core.stage.onLeave(ground::sweep);
        core.enrolment.onEnrol(ground::disown);
        core.enrolment.onEnrol(boons::clearRow);
        core.pilots.stats.derivedFrom(boons);
        Schedule schedule = core.schedule;
        schedule.add(Phase.PILOTS_ACT, "pickup", pickup);
        var presses = new SlotPresses(core.pilots, use, drop, slots, ground, effects, events, refusalListeners);
        schedule.add(Phase.PILOTS_ACT, "slots", presses);
        schedule.add(Phase.AFTERMATH, "spoils", spoils);
        schedule.add(Phase.TIDY, "boons", boons::wearOff);
    }

    /** Offers each item that a pilot reaches to a receiver, before any that was added earlier and before the slots. */
    public void offerFirstTo(Receiver receiver) {
        pickup.offerFirstTo(receiver);
    }

    /** Tells a listener of each pilot whose press with a slot does nothing. */
    public void onRefusal(IntConsumer listener) {
        refusalListeners.add(listener);
    }

    /** Whether a kind of item would change anything for a pilot. */
    public boolean wouldServe(int pilot, int kind) {
        return effects.wouldServe(pilot, items.kinds.get(kind));
    }

    /** Does to a living pilot what a kind of item does, without using one up. */
    public void apply(int pilot, int kind) {
        effects.apply(pilot, kind);
    }

    /** Whether some boss leaves a kind of item as its trophy. It allocates. */
    public boolean isTrophy(int kind) {
        return spoils.isTrophy(kind);
    }
}
