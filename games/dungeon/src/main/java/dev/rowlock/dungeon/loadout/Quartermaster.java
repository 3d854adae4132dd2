package dev.rowlock.dungeon.loadout;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.math.Fixed;
import java.util.List;

/** Judges what pilots choose against the content, their unlocks and the run's rules, and arms them with it. */
public final class Quartermaster implements StatSource {
    /** The host's choice of rules: open allows all that a pilot has unlocked, and normalised only the bare weapons. */
    public static final LobbyOption OPTION = new LobbyOption("loadouts", List.of("open", "normalised"));

    /** Whether mods and perks are ruled out. */
    public final boolean isNormalised;

    private final Pilots pilots;
    private final Stations stations;
    private final boolean hasRuns;
    private final Loadouts loadouts;
    private final Guns guns;
    private final Armoury armoury;
    private final Hands hands;

    /** Works on the given tables. */
    public Quartermaster(Core core, Loadouts loadouts, Guns guns, Hands hands) {
        isNormalised = core.rules.option(OPTION.name()).equals("normalised");
        pilots = core.pilots;
        stations = core.stations;
        hasRuns = core.mode != Mode.DELVE;
        this.loadouts = loadouts;
        this.guns = guns;
        armoury = guns.armoury;
        this.hands = hands;
    }

    /** Whether a pilot can change their loadout: at the armoury, or early in a run, while down or while choosing a card. */
    public boolean serves(int pilot) {
        if (!hasRuns) {
            return stations.serves(Station.ARMOURY, pilot);
        }
        return pilots.isPresent(pilot)
                && (loadouts.refitTicks[pilot] > 0 || !pilots.isAlive(pilot) || hands.isChoosing(pilot));
    }

    /** What would be wrong with a pilot's loadout after one change. A new weapon sheds a mod that does not fit it. */
    public Fault faultOf(int pilot, Mount mount, int choice) {
        if (isNormalised && !mount.isWeapon() && choice != Armoury.NONE) {
            return Fault.NORMALISED;
        }
        int firstWeapon = mount == Mount.FIRST_WEAPON ? choice : loadouts.firstWeapon[pilot];
        int secondWeapon = mount == Mount.SECOND_WEAPON ? choice : loadouts.secondWeapon[pilot];
        return armoury.faultOf(
                firstWeapon,
                secondWeapon,
                mount == Mount.FIRST_MOD ? choice : Armoury.NONE,
                mount == Mount.SECOND_MOD ? choice : Armoury.NONE,
                mount == Mount.PERK ? choice : Armoury.NONE,
                hasRuns ? Integer.MAX_VALUE : loadouts.renown[pilot]);
    }

    /** Makes a change that has no {@link #faultOf fault}. */
    public void change(int pilot, Mount mount, int choice) {
        loadouts.column(mount)[pilot] = choice;
        shedIfMisfit(loadouts.firstMod, pilot, loadouts.firstWeapon[pilot]);
        shedIfMisfit(loadouts.secondMod, pilot, loadouts.secondWeapon[pilot]);
        // A perk that adds health must not heal, or taking it off and on would.
        int hp = pilots.hp[pilot];
        pilots.stats.derive(pilot);
        pilots.hp[pilot] = Math.min(hp, pilots.maxHp(pilot));
        arm(pilot);
    }

    /** Gives a seat the starter loadout, and no renown. */
    public void reset(int pilot) {
        loadouts.clearRow(pilot);
        loadouts.firstWeapon[pilot] = armoury.firstStarter;
        loadouts.secondWeapon[pilot] = armoury.secondStarter;
        loadouts.firstMod[pilot] = Armoury.NONE;
        loadouts.secondMod[pilot] = Armoury.NONE;
        loadouts.perk[pilot] = Armoury.NONE;
    }

    /** Equips a new pilot. Outside Delve they keep their choices from the last run. */
    public void outfit(int pilot) {
        if (hasRuns) {
            loadouts.refitTicks[pilot] = armoury.spec.refitSeconds() * Ticks.PER_SECOND;
        } else {
            reset(pilot);
        }
        guns.grips.clearRow(pilot);
        for (int slot = 0; slot < Guns.SLOTS; slot++) {
            guns.levels[Guns.of(pilot, slot)] = 0;
        }
        pilots.stats.derive(pilot);
        arm(pilot);
    }

    /** Puts a pilot's loadout in their slots, fully loaded. Their stats must be up to date. */
    public void arm(int pilot) {
        guns.equip(Guns.of(pilot, 0), loadouts.firstWeapon[pilot], allowed(loadouts.firstMod[pilot]));
        guns.equip(Guns.of(pilot, 1), loadouts.secondWeapon[pilot], allowed(loadouts.secondMod[pilot]));
    }

    /** Runs down every pilot's time to refit. */
    public void passTime() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            loadouts.refitTicks[pilot] = Ticks.countDown(loadouts.refitTicks[pilot]);
        }
    }

    @Override
    public long added(int pilot, Stat stat) {
        int perk = allowed(loadouts.perk[pilot]);
        return perk == Armoury.NONE ? 0 : armoury.perks.get(perk).effect().addedTo(stat);
    }

    @Override
    public int factor(int pilot, Stat stat) {
        int perk = allowed(loadouts.perk[pilot]);
        return perk == Armoury.NONE
                ? Fixed.ONE
                : armoury.perks.get(perk).effect().factorOn(stat);
    }

    private int allowed(int modOrPerk) {
        return isNormalised ? Armoury.NONE : modOrPerk;
    }

    private void shedIfMisfit(int[] mod, int pilot, int weapon) {
        if (!armoury.fits(mod[pilot], weapon)) {
            mod[pilot] = Armoury.NONE;
        }
    }
}
