package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.people.PeopleSpec;
import dev.rowlock.dungeon.people.Talks;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.sim.profile.ProfileLayout;
import java.util.List;

/** Wires the story in: its people, quests, waypoints and ending. */
public final class Quests {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(PeopleSpec.FILE, QuestsSpec.FILE);

    /** The hub's people, and the scene that each pilot is watching. */
    public final Talks talks;
    /** What the quests are. */
    public final Story story;
    /** How far each pilot has come in them. */
    public final QuestLog log;
    /** Who has business with whom. */
    public final Dealings dealings;
    /** What there is to activate. */
    public final Relics relics;
    /** Where trips can start. */
    public final Waypoints waypoints;
    /** The credits. */
    public final Finale finale;
    /** What a pilot sends to take part in any of it. */
    public final InteractCommand interact;
    /** What happens to quests. */
    public final QuestEvents events;

    /** Declares the feature. */
    public Quests(Core core, ProfileLayout layout, Delve delve, Loot loot, Gear gear) {
        QuestsSpec spec = core.rules.content().read(QuestsSpec.FILE, QuestsSpec.class);
        talks = new Talks(core, delve);
        story = new Story(spec, core, delve, talks, loot);
        events = new QuestEvents(core.rules, story.ids());
        log = new QuestLog(core, story, events);
        log.declareIn(layout);
        dealings = new Dealings(story, log, talks, new Rewards(core.pilots, loot, gear));
        relics = new Relics(core, delve, story, log, events);
        waypoints = new Waypoints(core, layout, delve, spec.waypointEveryFloors());
        finale = new Finale(core, delve, spec);
        interact = core.rules.command(new InteractCommand(this));

        var posts = new Posts(core, delve.floor.rooms);
        delve.onLaidOut(posts::callRoll);
        delve.onLaidOut(relics::setUp);
        core.schedule.add(Phase.AFTERMATH, "exploits", new Exploits(core, delve, log, posts));
    }
}
