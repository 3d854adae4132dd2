package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loadout.Loadouts;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.math.Fixed;
import java.util.List;

/** What pilots wear, and what follows from it: their stats, the guns in their slots and a skill. */
public final class Outfit implements StatSource {
    /** The slot of each of a pilot's places. The first two stand for the arsenal's slots. */
    public static final List<GearSlot> SLOTS = List.of(
            GearSlot.WEAPON,
            GearSlot.WEAPON,
            GearSlot.HELMET,
            GearSlot.ARMOUR,
            GearSlot.BOOTS,
            GearSlot.RING,
            GearSlot.RING,
            GearSlot.AMULET);

    /** The pieces. */
    public final Pack worn;

    private final Core core;
    private final Pilots pilots;
    private final Arsenal arsenal;
    private final Guns guns;
    private final Pieces pieces;
    private final GearEvents events;

    Outfit(Core core, Arsenal arsenal, Items items, Pieces pieces, GearEvents events) {
        this.core = core;
        this.arsenal = arsenal;
        this.pieces = pieces;
        this.events = events;
        pilots = core.pilots;
        guns = arsenal.guns;
        worn = new Pack(core, items, "worn", SLOTS.size(), ItemSpec::isGear);
    }

    /**
     * The place that a kind of gear would take. A weapon goes where there is one of its sort, or else in hand. Anything
     * else goes to an empty place, or else in place of the least piece.
     */
    public int placeFor(int pilot, int kind) {
        GearSlot slot = pieces.spec(kind).slot();
        if (slot == GearSlot.WEAPON) {
            int held = guns.grips.slot[pilot];
            return guns.weapon[guns.holstered(pilot)] == pieces.weapon(kind) ? Guns.SLOTS - 1 - held : held;
        }
        int first = SLOTS.indexOf(slot);
        int last = SLOTS.lastIndexOf(slot);
        return rankAt(pilot, last) < rankAt(pilot, first) ? last : first;
    }

    /** Whether a piece is worth more than what it would replace, and would leave the pilot with the same weapons. */
    public boolean isUpgrade(int pilot, Container in, int row) {
        int place = placeFor(pilot, in.kind[row]);
        return (place >= Guns.SLOTS || guns.weapon[Guns.of(pilot, place)] == pieces.weapon(in.kind[row]))
                && pieces.worth(in, row) > pieces.worth(worn, worn.row(pilot, place));
    }

    /** The skill of the first worn piece that grants one, or {@link Classes#NO_SKILL}. */
    public int skillOf(int pilot) {
        for (int place = 0; place < worn.places(); place++) {
            int row = worn.row(pilot, place);
            if (worn.holds(row) && pieces.skill(worn.kind[row]) != Classes.NO_SKILL) {
                return pieces.skill(worn.kind[row]);
            }
        }
        return Classes.NO_SKILL;
    }

    @Override
    public long added(int pilot, Stat stat) {
        long added = 0;
        for (int place = 0; place < worn.places(); place++) {
            added += pieces.added(worn, worn.row(pilot, place), stat);
        }
        return added;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        return Fixed.ONE;
    }

    /** Whether a pilot can handle their gear now. One who watches can. */
    boolean isAble(int pilot) {
        return pilots.isPresent(pilot) && pilots.hp[pilot] > 0 && pilots.conditions.stunnedTicks[pilot] == 0;
    }

    /** Puts a piece on, leaves what it replaces in its row, and returns the place that it took. */
    int wear(int pilot, Pack from, int row) {
        int place = placeFor(pilot, from.kind[row]);
        from.swap(row, worn, worn.row(pilot, place));
        refresh(pilot);
        return place;
    }

    /** Follows a change of what a pilot wears. Added health is not healed, or taking it off and on would heal. */
    void refresh(int pilot) {
        pilots.stats.derive(pilot);
        pilots.hp[pilot] = Math.min(pilots.hp[pilot], pilots.maxHp(pilot));
        for (int slot = 0; slot < Guns.SLOTS; slot++) {
            arm(pilot, slot);
            int gun = Guns.of(pilot, slot);
            guns.rounds[gun] = guns.isEmpty(gun) ? 0 : Math.min(guns.rounds[gun], guns.magazine(gun));
        }
        events.changed.emit(pilot);
    }

    /** Puts worn weapons back in the slots, after the armoury or a character's entry has issued the loadout. */
    void keepArmed() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            for (int slot = 0; slot < Guns.SLOTS; slot++) {
                if (worn.holds(worn.row(pilot, slot))) {
                    arm(pilot, slot);
                }
            }
        }
    }

    private void arm(int pilot, int slot) {
        Loadouts loadouts = arsenal.loadouts;
        int row = worn.row(pilot, slot);
        int issued = slot == 0 ? loadouts.firstWeapon[pilot] : loadouts.secondWeapon[pilot];
        int own = worn.holds(row) ? pieces.weapon(worn.kind[row]) : Armoury.NONE;
        int weapon = own == Armoury.NONE ? issued : own;
        if (guns.weapon[Guns.of(pilot, slot)] != weapon) {
            int mod = slot == 0 ? loadouts.firstMod[pilot] : loadouts.secondMod[pilot];
            boolean keepsMod = !arsenal.quartermaster.isNormalised && guns.armoury.fits(mod, weapon);
            replace(Guns.of(pilot, slot), weapon, keepsMod ? mod : Armoury.NONE);
        }
    }

    /** Below, the new gun is only as full as the old one, so that changing guns is no way to reload. */
    private void replace(int gun, int weapon, int mod) {
        boolean wasEmpty = guns.isEmpty(gun);
        int loaded = wasEmpty ? 0 : share(guns.rounds[gun], guns.magazine(gun));
        int stocked = wasEmpty
                ? 0
                : share(guns.reserve[gun], guns.spec(gun).ammunition().reserve());
        guns.equip(gun, weapon, mod);
        if (!core.stage.isHub()) {
            guns.rounds[gun] = Fixed.mul(guns.rounds[gun], loaded);
            guns.reserve[gun] = Fixed.mul(guns.reserve[gun], stocked);
        }
    }

    private static int share(int part, int whole) {
        return Fixed.ratio(Math.min(part, whole), whole);
    }

    private long rankAt(int pilot, int place) {
        int row = worn.row(pilot, place);
        return worn.holds(row) ? pieces.worth(worn, row) : Long.MIN_VALUE;
    }
}
