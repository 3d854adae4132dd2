package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.floor.Caverns;
import dev.rowlock.dungeon.floor.Chambers;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.FloorStyle;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.hub.Hub;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;

/** Wires the mode in. */
public final class Delve {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(DelveSpec.FILE);

    /** The mode's numbers. */
    public final DelveSpec spec;
    /** What lies behind each of the hub's portals. */
    public final Catalog<DelveSpec.Dungeon> dungeons;
    /** Where things stand in the hub. */
    public final Hub hub;
    /** The floor that the party is on, which has no rooms while it is in the hub. */
    public final Floor floor;
    /** The ways out of the place. */
    public final Portals portals;
    /** How far the party has come. */
    public final Journey journey;
    /** Leaves the floor, or drops a pilot who is waiting onto it. */
    public final Press recall;
    /** Sets {@link Journey#difficulty}. */
    public final DifficultyCommand chooseDifficulty;
    /** The mode's own kinds of event. */
    public final DelveEvents events;

    private final Stage stage;
    private final Places places;
    private final Leaving leaving;

    /** Declares the mode and lays out the hub. Content can ask for further styles beside rooms and caverns. */
    public Delve(Core core, Arsenal arsenal, Foes foes, FloorStyle... furtherStyles) {
        Rules rules = core.rules;
        State state = rules.state();
        stage = core.stage;
        spec = rules.content().read(DelveSpec.FILE, DelveSpec.class);
        dungeons = new Catalog<>(DelveSpec.FILE, "dungeon", spec.dungeons());
        var styles = new ArrayList<FloorStyle>(List.of(new Chambers(), new Caverns()));
        styles.addAll(List.of(furtherStyles));
        floor = new Floor(state, core.stage, spec.floors(), styles);
        hub = new Hub(core, foes, spec.hub(), DelveSpec.FILE);
        portals = new Portals(state, core.pilots, dungeons.ids(), spec.party().portalRadius());
        journey = new Journey(state, dungeons.ids());
        recall = rules.input().press("recall");
        events = new DelveEvents(rules);
        chooseDifficulty = rules.command(new DifficultyCommand(this));
        var party = new Party(core, hub, events);
        leaving = new Leaving(core, spec.party(), party, recall, events);
        places = new Places(this, core, foes, arsenal.tallies, party);

        core.stage.onLeave(portals::clear);
        rules.onJoin(party::join);
        rules.onLeave(leaving::lose);
        rules.onReturn(leaving::regain);
        core.schedule.add(Phase.MODE, "travel", new Travel(core, this));
        core.schedule.add(Phase.AFTERMATH, "progress", new Progress(core, this));
        core.schedule.add(Phase.AFTERMATH, "leaving", leaving);
        core.schedule.add(Phase.AFTERMATH, "recovery", new Recovery(core, spec.party()));
        places.goHome();
    }

    /**
     * Has a feature add its own things to the hub or a floor, once the walls, the party and the enemies are in place.
     * It also runs at once, for the hub in which the match begins.
     */
    public void onLaidOut(Runnable furnisher) {
        places.onLaidOut(furnisher);
        furnisher.run();
    }

    /**
     * Takes the party to a new floor of a dungeon, {@link Portals#HOME} or the {@link Portals#CREDITS}. Call it between ticks, as a command does, or
     * in {@link Phase#MODE}.
     */
    public void travel(int dungeon, int depth) {
        journey.viaCredits.set(depth == Portals.CREDITS ? 1 : 0);
        if (Portals.isHomeward(depth)) {
            places.goHome();
        } else {
            places.goDown(dungeon, depth);
        }
        events.arrived.emit(stage.number.get(), stage.depth.get());
    }

    /** The difficulty of this trip, or in the hub of the next. */
    public DelveSpec.Difficulty difficulty() {
        return spec.difficulties().get(journey.difficulty.get());
    }

    /** The floor, counted on through the difficulties: with 50 floors, 51 is the second one's first. The hub's is 0. */
    public int level() {
        return stage.isHub() ? 0 : journey.difficulty.get() * spec.maxDepth() + stage.depth.get();
    }

    /** How much longer a pilot may stand still before being taken off the floor for the sake of those who watch, or {@link Integer#MAX_VALUE} while that does not threaten. */
    public int idleTicksLeft(int pilot) {
        int idleTicks = leaving.idleTicks[pilot];
        return idleTicks == 0
                ? Integer.MAX_VALUE
                : Math.max(Ticks.of(spec.party().idleSeconds()) - idleTicks, 0);
    }
}
