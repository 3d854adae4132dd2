package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.Stats;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** One row for each weapon slot of each seat. A row's number is called a gun. */
public final class Guns extends FixedTable {
    /** The weapons that a pilot carries. */
    public static final int SLOTS = 2;

    /** Numbers in the {@link #armoury}, or {@link Armoury#NONE}. */
    public final int[] weapon, mod;
    /** The rounds in the magazine, and those to reload from. */
    public final int[] rounds = integer("rounds"), reserve = integer("reserve");
    /** The ticks spent waiting for the next round to return to the reserve. */
    public final int[] restockedTicks = integer("restockedTicks");
    /** The levels that crystals have gained, whatever the slot holds. */
    public final int[] levels = integer("levels");
    /** Which slot each pilot has in hand. */
    public final Grips grips;
    /** What the content defines. */
    public final Armoury armoury;

    private final Stats stats;

    /** Declares the table, and that of the grips. */
    public Guns(State state, Armoury armoury, Stats stats) {
        super(state, "guns", Pilots.SEATS * SLOTS);
        this.armoury = armoury;
        this.stats = stats;
        weapon = enumerated("weapon", armoury.weapons.ids());
        mod = enumerated("mod", armoury.mods.ids());
        grips = new Grips(state);
    }

    /** The gun in one of a pilot's slots. */
    public static int of(int pilot, int slot) {
        return pilot * SLOTS + slot;
    }

    /** Whose a gun is. */
    public static int pilotOf(int gun) {
        return gun / SLOTS;
    }

    /** The gun that a pilot would fire. It is never empty. */
    public int inHand(int pilot) {
        return of(pilot, grips.slot[pilot]);
    }

    /** The gun that a pilot would switch to. */
    public int holstered(int pilot) {
        return of(pilot, SLOTS - 1 - grips.slot[pilot]);
    }

    /** Whether a slot holds no weapon. */
    public boolean isEmpty(int gun) {
        return weapon[gun] == Armoury.NONE;
    }

    /** Puts a loaded weapon and its mod in a slot, and cancels a reload there. Only the second slot may be emptied. */
    public void equip(int gun, int newWeapon, int newMod) {
        int pilot = pilotOf(gun);
        weapon[gun] = newWeapon;
        mod[gun] = newMod;
        if (gun == inHand(pilot)) {
            grips.draw(pilot, isEmpty(gun) ? 0 : grips.slot[pilot]);
        }
        refill(gun);
    }

    /** Fills a gun's magazine and reserve. */
    public void refill(int gun) {
        rounds[gun] = isEmpty(gun) ? 0 : magazine(gun);
        reserve[gun] = isEmpty(gun) ? 0 : spec(gun).ammunition().reserve();
        restockedTicks[gun] = 0;
    }

    /** The numbers of the weapon in a slot that is not empty. */
    public WeaponSpec spec(int gun) {
        return armoury.weapons.get(weapon[gun]);
    }

    /** Whether a gun has passed the last crystal threshold. */
    public boolean isEvolved(int gun) {
        return levels[gun] >= armoury.spec.crystals().thresholds().size();
    }

    /** The pilot's stat, as the gun's mod and then its evolution alter it. */
    public int stat(int gun, Stat stat) {
        int value = stats.get(pilotOf(gun), stat);
        if (mod[gun] != Armoury.NONE) {
            value = stat.altered(value, armoury.mods.get(mod[gun]).effect());
        }
        return isEvolved(gun) && !isEmpty(gun)
                ? stat.altered(value, spec(gun).evolution().effect())
                : value;
    }

    /** A {@link #stat} that counts things, rounded down. */
    public int count(int gun, Stat stat) {
        return Fixed.floor(stat(gun, stat));
    }

    /** What one shot or pellet does. */
    public int damage(int gun) {
        int levelled = Fixed.ONE + levels[gun] * armoury.spec.crystals().damagePerLevel();
        return Scale.amount(spec(gun).damage(), Stat.DAMAGE.bounded(Fixed.mul(stat(gun, Stat.DAMAGE), levelled)));
    }

    /** How far it reaches, in tiles. */
    public int range(int gun) {
        return Fixed.mul(spec(gun).range(), stat(gun, Stat.RANGE));
    }

    /** The most enemies that one shot, pellet, chain, swing or blast hits. */
    public int targets(int gun) {
        return spec(gun).targets() + count(gun, Stat.PIERCE);
    }

    /** The tiles that its shots fly in a tick. */
    public int stride(int gun, Behaviour.Flying flying) {
        return Ticks.shareOf(Fixed.mul(flying.speed(), stat(gun, Stat.SHOT_SPEED)));
    }

    /** The rounds in a full magazine. */
    public int magazine(int gun) {
        return Scale.amount(spec(gun).ammunition().magazine(), stat(gun, Stat.MAGAZINE));
    }

    /** The wait between two shots. */
    public int cooldownTicks(int gun) {
        int perSecond = Fixed.mul(spec(gun).shotsPerSecond(), stat(gun, Stat.FIRE_RATE));
        return Math.max(Ticks.of(Fixed.div(Fixed.ONE, perSecond)), 1);
    }

    /** How long a reload takes. */
    public int reloadTicks(int gun) {
        return Math.max(Ticks.of(Fixed.div(spec(gun).ammunition().reloadSeconds(), stat(gun, Stat.RELOAD_SPEED))), 1);
    }
}
