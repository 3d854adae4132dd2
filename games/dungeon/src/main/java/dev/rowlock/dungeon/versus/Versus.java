package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Schedule;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import java.util.List;

/** Arena: rounds in which pilots fight each other. */
public final class Versus {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(VersusSpec.FILE);

    /** Its numbers. */
    public final VersusSpec spec;

    /** How far this round has come. */
    public final Round round;

    /** Who is winning. */
    public final Scores scores;

    /** Who is down, and whose doing that was. */
    public final Lives lives;

    /** The items that lie about. */
    public final Supplies supplies;

    /** The map. */
    public final Grounds grounds;

    /** What it reports. */
    public final VersusEvents events;

    /** Declares the mode, and lays out the map. */
    public Versus(Core core, Arsenal arsenal, Foes foes, Hulls hulls, Drones drones, Loot loot) {
        Rules rules = core.rules;
        spec = VersusSpec.read(rules.content());
        round = new Round(rules.state());
        scores = new Scores(rules.state(), core.pilots);
        events = new VersusEvents(rules);
        var plan = new Plan(spec);
        grounds = new Grounds(core, plan, spec);
        lives = new Lives(core, spec, round, scores, grounds, events);
        supplies = new Supplies(core, loot, spec.supplies(), plan);
        var standIns = new StandIns(core, spec, round, lives);
        var referee = new Referee(core, spec, round, scores, grounds, lives, events);

        rules.onJoin(referee::welcome);
        core.stage.onLeave(supplies::forget);
        core.enrolment.onEnrol(standIns::dismiss);
        core.enrolment.onEnrol(pilot -> allowRefit(arsenal, hulls, pilot, spec.refitSeconds() * Ticks.PER_SECOND));
        core.pilots.stats.derivedFrom(standIns);
        core.damage.guardRivals((rival, amount, fromX, fromY) -> Scale.amount(amount, spec.damageFactor()));
        core.damage.onWound(standIns::noteWound);
        grounds.layOut();

        Schedule schedule = core.schedule;
        schedule.add(Phase.MODE, "referee", referee);
        schedule.add(Phase.MODE, "respawns", lives::respawn);
        schedule.add(Phase.MODE, "supplies", supplies::restock);
        schedule.add(Phase.MODE, "sparring", new Sparring(core, foes, spec.sparring(), round, grounds));
        schedule.add(Phase.PILOTS_MOVE, "standIns", standIns::follow);
        schedule.add(Phase.PILOTS_ACT, "droneShelter", new DroneCover(core.stage.land, drones, arsenal.shots));
        schedule.add(Phase.AFTERMATH, "rivalWounds", standIns::reportWounds);
        schedule.add(Phase.TIDY, "deaths", lives::countDeaths);
        schedule.add(Phase.TIDY, "openRefit", () -> keepRefitsOpen(arsenal, hulls));
    }

    /** The side of the map. */
    public static int mapSide(Content content) {
        return new Plan(VersusSpec.read(content)).side;
    }

    /** Outside a fight there is no hurry to choose weapons, a hull or a class. */
    private void keepRefitsOpen(Arsenal arsenal, Hulls hulls) {
        for (int pilot = 0; pilot < Pilots.SEATS && !round.isFight(); pilot++) {
            allowRefit(arsenal, hulls, pilot, 1);
        }
    }

    private static void allowRefit(Arsenal arsenal, Hulls hulls, int pilot, int ticks) {
        arsenal.loadouts.refitTicks[pilot] = ticks;
        hulls.fleet.choiceTicks[pilot] = ticks;
    }
}
