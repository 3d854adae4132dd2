package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.combat.Passers;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Schedule;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.hull.Choices;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Press;
import java.util.List;

/** Each pilot's decoy drone, and the webs that slow and freeze enemies. */
public final class Drones {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(DronesSpec.FILE);

    /** What each pilot will launch next. */
    public final Bays bays;

    /** The drones that are out. */
    public final Squadron squadron;

    /** Launches a charged drone along the aim. */
    public final Press launch;

    /** How a pilot changes drones. */
    public final SwapCommand swap;

    /** What happens to drones. */
    public final DroneEvents events;

    /** The size of every drone, in tiles. */
    public final int radius;

    private final Launcher launcher;
    private final Sortie sortie;

    /** Declares the feature. */
    public Drones(Core core, Arsenal arsenal, Foes foes) {
        Rules rules = core.rules;
        DronesSpec spec = rules.content().read(DronesSpec.FILE, DronesSpec.class);
        var kinds = new Catalog<>(DronesSpec.FILE, "drone", spec.drones());
        radius = spec.radius();
        bays = new Bays(rules.state(), kinds);
        squadron = new Squadron(rules.state(), kinds);
        launch = rules.input().press("launchDrone");
        events = new DroneEvents(rules, kinds.ids());
        swap = rules.command(new SwapCommand(bays, core.stage, events.swapped));
        launcher = new Launcher(core, spec, launch, bays, squadron, events, arsenal.tallies);
        var stasis = new Stasis(spec.stasis(), core.enemies, core.pilots, events.froze);
        sortie = new Sortie(core, spec, squadron, new Passers(foes.bullets), stasis, events);

        Choices.startWith(core, bays.kind, kinds.resolve(DronesSpec.FILE, "starting", spec.starting()));
        core.enrolment.onEnrol(pilot -> bays.chargeTicksLeft[pilot] = 0);
        core.enrolment.onEnrol(sortie::recall);
        core.stage.onLeave(sortie::recallAll);
        arsenal.onHit((pilot, enemy, damage) -> stasis.onHit(pilot, enemy));

        Schedule schedule = core.schedule;
        schedule.add(Phase.PILOTS_ACT, "droneLaunch", launcher::answerPresses);
        schedule.add(Phase.PILOT_ATTACKS, "droneFlight", sortie::fly);
        schedule.add(Phase.ENEMY_ATTACKS, "droneCover", sortie::stopBullets);
        schedule.add(Phase.AFTERMATH, "droneCharge", launcher::charge);
        schedule.add(Phase.TIDY, "stasis", stasis::wearOff);
    }

    /** Whether a pilot is alive, neither silenced nor stunned, and has a drone charged and none out. */
    public boolean canLaunch(int pilot) {
        return launcher.refusal(pilot) == null;
    }

    /** Launches a kind of drone for a pilot who has none out, and leaves their own charge as it is. */
    public void deploy(int pilot, int kind) {
        launcher.release(pilot, kind);
    }

    /** Adds slowness to those of a pilot's foes that a disc reaches, as a Web drone does. */
    public void web(int pilot, int x, int y, int z, int reach, int slowness) {
        sortie.web(pilot, x, y, z, reach, slowness);
    }
}
