package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.upgrade.AutoPickCommand;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import java.time.Duration;
import java.util.List;

/** Wires the mode in. */
public final class Survival {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(SurvivalSpec.FILE);

    /** The shape of a run. */
    public final SurvivalSpec spec;
    /** How far this one has come. */
    public final Run run;

    /** Declares the mode, and starts the first run. */
    public Survival(Core core, Arsenal arsenal, Foes foes) {
        Rules rules = core.rules;
        spec = rules.content().read(SurvivalSpec.FILE, SurvivalSpec.class);
        run = new Run(rules.state());
        var arena = new Arena(rules.state(), core.stage, spec.arena());
        var party = new Party(core.pilots, core.enrolment, arena, core.grace);
        var cycle = new RunCycle(rules.roster(), spec, run, party, core.events);
        var spawner = new Spawner(core, foes, spec, run, arena);
        cycle.startRun();
        rules.onJoin(party::enrol);
        rules.hold(
                "cards",
                arsenal.hands::isAnyoneChoosing,
                Duration.ofSeconds(spec.pickSeconds()),
                rules.command(new AutoPickCommand(arsenal.hands, arsenal.dealer)));
        core.schedule.add(Phase.MODE, "run", cycle);
        core.schedule.add(Phase.MODE, "waves", new Waves(core, spec, run, spawner));
        core.schedule.add(
                Phase.MODE, "bossArrival", new BossArrival(spec.bosses(), run, spawner, core.enemies, core.events));
        core.schedule.add(Phase.AFTERMATH, "bossVictory", new BossVictory(core.kills, core.enemies, run, party));
        core.schedule.add(Phase.TIDY, "cardGrace", () -> party.expectHold(arsenal.hands));
    }

    /** The side of the arena's map. */
    public static int mapSide(Content content) {
        return Arena.side(content.read(SurvivalSpec.FILE, SurvivalSpec.class).arena());
    }
}
