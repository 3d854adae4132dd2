package dev.rowlock.dungeon.hull;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** The ships that pilots can fly, each with its own starting stats. */
public final class Hulls {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(HullSpec.FILE);

    /** Who flies which. */
    public final Fleet fleet;

    /** How a pilot changes. */
    public final RefitCommand refit;

    /** A pilot, who is the source, changed. */
    public final EventType refitted;

    /** Declares the feature. */
    public Hulls(Core core) {
        Rules rules = core.rules;
        HullSpec spec = rules.content().read(HullSpec.FILE, HullSpec.class);
        fleet = new Fleet(core, new Catalog<>(HullSpec.FILE, "hull", spec.hulls()));
        refitted = rules.event("refitted");
        refit = rules.command(new RefitCommand(fleet, refitted));
        core.pilots.stats.derivedFrom(fleet);

        Choices.startWith(core, fleet.hull, fleet.kinds.resolve(HullSpec.FILE, "starting", spec.starting()));
        if (core.mode != Mode.DELVE) {
            core.enrolment.onEnrol(pilot -> fleet.choiceTicks[pilot] = Ticks.of(spec.choiceSeconds()));
            core.schedule.add(Phase.TIDY, "hullChoice", fleet::runOutChoices);
        }
    }
}
