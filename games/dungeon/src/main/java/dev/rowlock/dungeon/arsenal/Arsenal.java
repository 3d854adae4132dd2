package dev.rowlock.dungeon.arsenal;

import dev.rowlock.dungeon.attack.Firing;
import dev.rowlock.dungeon.attack.Handling;
import dev.rowlock.dungeon.attack.ShotFlight;
import dev.rowlock.dungeon.attack.Strikes;
import dev.rowlock.dungeon.combat.HitListener;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.crystal.Crystals;
import dev.rowlock.dungeon.loadout.LoadoutCommand;
import dev.rowlock.dungeon.loadout.Loadouts;
import dev.rowlock.dungeon.loadout.Quartermaster;
import dev.rowlock.dungeon.loadout.Renown;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.poison.Doses;
import dev.rowlock.dungeon.poison.Poison;
import dev.rowlock.dungeon.reward.Experience;
import dev.rowlock.dungeon.reward.Leech;
import dev.rowlock.dungeon.reward.Regeneration;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.upgrade.Dealer;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.upgrade.UpgradeSpec;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.ArmourySpec;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponControls;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.state.State;
import java.util.List;

/** Weapons, loadouts, experience and cards. */
public final class Arsenal {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(ArmourySpec.FILE, UpgradeSpec.FILE);

    /** The weapons, mods and perks that exist. */
    public final Armoury armoury;
    /** Reloading and switching. */
    public final WeaponControls controls;
    /** What weapons report. */
    public final WeaponEvents events;
    /** What pilots have in their slots. */
    public final Guns guns;
    /** What pilots have fired. */
    public final Shots shots;
    /** The poison that enemies carry. */
    public final Doses doses;
    /** What is counted of each pilot's fighting. */
    public final Tallies tallies;
    /** The cards held and on offer. */
    public final Hands hands;
    /** Who deals them. */
    public final Dealer dealer;
    /** How a pilot takes one. */
    public final PickCommand pick;
    /** What pilots have chosen to carry, and have unlocked. */
    public final Loadouts loadouts;
    /** Who allows a choice. */
    public final Quartermaster quartermaster;
    /** How a pilot makes one. */
    public final LoadoutCommand choose;
    /** Survival's pickups. */
    public final Crystals crystals;

    private final Pilots pilots;
    private final Strikes strikes;
    private final Firing firing;

    /** Declares the feature. */
    public Arsenal(Core core) {
        Rules rules = core.rules;
        State state = rules.state();
        pilots = core.pilots;
        armoury = new Armoury(rules.content());
        controls = new WeaponControls(rules.input());
        events = new WeaponEvents(rules, armoury);
        guns = new Guns(state, armoury, pilots.stats);
        shots = new Shots(state, armoury, pilots);
        doses = new Doses(state);
        tallies = new Tallies(state);
        hands = new Hands(
                state,
                pilots,
                UpgradeSpec.catalog(rules.content()),
                pilot -> core.mode == Mode.SURVIVAL || core.stations.serves(Station.KEEPER, pilot));
        dealer = new Dealer(rules, hands);
        pick = rules.command(new PickCommand(hands, dealer));
        loadouts = new Loadouts(state, armoury);
        quartermaster = new Quartermaster(core, loadouts, guns, hands);
        choose = rules.command(new LoadoutCommand(quartermaster, armoury));
        crystals = new Crystals(core, guns);
        var poison = new Poison(armoury.spec.poisonSeconds(), doses, core.enemies, core.damage, core.events);
        strikes = new Strikes(core, guns, shots, poison, events, tallies);
        firing = new Firing(core, guns, shots, strikes, events);
        addHooks(core);
        addAttacks(core, poison);
        addRewards(core);
    }

    /** Tells another feature of every hit by a weapon. Poison's pulses are not hits. */
    public void onHit(HitListener listener) {
        strikes.onHit(listener);
    }

    /** Has a shot that another feature has just launched climb or dive at the foe nearest its line, as a weapon's does. */
    public void pitch(int shot) {
        firing.pitch(shot);
    }

    /** Brings a pilot's level, stats, offer and guns into line with experience, cards and a loadout that were written. */
    public void refresh(int pilot) {
        pilots.level[pilot] = pilots.spec.levelAt(pilots.experience[pilot]);
        pilots.stats.derive(pilot);
        dealer.renumber(pilot);
        quartermaster.arm(pilot);
    }

    private void addHooks(Core core) {
        pilots.stats.derivedFrom(quartermaster);
        core.rules.onJoin(quartermaster::reset);
        core.rules.onJoin(tallies::startMatch);
        core.enrolment.onEnrol(hands::clearRow);
        core.enrolment.onEnrol(tallies::startRun);
        core.enrolment.onEnrol(quartermaster::outfit);
        core.stage.onLeave(shots::clear);
        core.stage.onLeave(doses::clear);
        core.stage.onLeave(this::refillGuns);
        core.damage.onWound((pilot, enemy, taken) -> {
            tallies.add(pilot, Count.DAMAGE, taken);
            tallies.add(pilot, Count.KILLS, core.enemies.isAlive(enemy) ? 0 : 1);
        });
    }

    private void addAttacks(Core core, Poison poison) {

        core.schedule.add(Phase.PILOTS_ACT, "handling", new Handling(core, controls, guns, firing, events, tallies));
        core.schedule.add(Phase.PILOT_ATTACKS, "poison", poison);
        core.schedule.add(Phase.PILOT_ATTACKS, "shotFlight", new ShotFlight(core, shots, strikes, events));
        core.schedule.add(Phase.TIDY, "refitTime", quartermaster::passTime);
    }

    private void addRewards(Core core) {
        var renown = new Renown(core, loadouts, armoury.spec.renown());
        var experience = new Experience(core.kills, core.enemies, pilots, core.events, renown::forLevels);
        core.schedule.add(Phase.AFTERMATH, "leech", new Leech(core.kills, core.enemies, pilots));
        core.schedule.add(Phase.AFTERMATH, "regeneration", new Regeneration(core.rules, pilots));
        core.schedule.add(Phase.AFTERMATH, "experience", experience);
        core.schedule.add(Phase.AFTERMATH, "cards", dealer);
        core.schedule.add(Phase.AFTERMATH, "renown", renown);
    }

    private void refillGuns() {
        for (int gun = 0; gun < guns.capacity(); gun++) {
            if (pilots.level[Guns.pilotOf(gun)] > 0) {
                guns.refill(gun);
            }
        }
    }
}
