package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.site.Sites;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** Chests, the mimics among them, and gargoyles. */
public final class Ambushers {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(AmbushSpec.FILE);

    /** The floor's chests. */
    public final Chests chests;

    /** How a pilot opens one. */
    public final OpenCommand open;

    /** A chest, whose id is the source, was opened. */
    public final EventType opened;

    /** A mimic or a gargoyle, whose id among the enemies is the source, woke. */
    public final EventType sprang;

    final Mimics mimics;
    final Statues statues;

    private final Sites sites;

    /** Declares the feature. */
    public Ambushers(Core core, Foes foes, Delve delve, Gear gear) {
        Rules rules = core.rules;
        AmbushSpec spec = rules.content().read(AmbushSpec.FILE, AmbushSpec.class);
        sites = new Sites(delve.floor, rules.state().random("ambushers"));
        opened = GameEvents.located(rules, "chestOpened");
        sprang = GameEvents.located(rules, "ambushSprang").enumerated("kind", core.enemies.kinds.ids());
        chests = new Chests(core);
        open = rules.command(new OpenCommand(chests, gear, spec.chests().prize(), opened));
        mimics = new Mimics(core, foes, gear, spec, chests, sites, sprang);
        statues = new Statues(core, foes, spec, sites, sprang);

        core.stage.onLeave(chests::clear);
        core.stage.onLeave(statues::clear);
        delve.onLaidOut(this::furnish);
        core.schedule.add(Phase.AFTERMATH, "mimics", mimics::lurk);
        core.schedule.add(Phase.AFTERMATH, "mimicPrizes", mimics::payForKills);
        core.schedule.add(Phase.AFTERMATH, "gargoyles", statues::lurk);
    }

    private void furnish() {
        for (int room = 0; room < sites.floor().rooms.size(); room++) {
            mimics.furnish(room);
            statues.furnish(room);
        }
    }
}
