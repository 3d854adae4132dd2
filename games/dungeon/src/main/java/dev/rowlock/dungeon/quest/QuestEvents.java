package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** What happens in the story. The source of each is a pilot. */
public final class QuestEvents {
    /** A pilot took a quest, and handed one in. */
    public final EventType taken, completed;
    /** A pilot came nearer to a goal, and lacks so much of it still. */
    public final EventType advanced;
    /** A pilot used a relic. */
    public final EventType activated;

    QuestEvents(Rules rules, List<String> questIds) {
        taken = rules.event("questTaken").enumerated("quest", questIds);
        completed = rules.event("questCompleted").enumerated("quest", questIds);
        advanced = rules.event("goalAdvanced").integer("goal").integer("lacking");
        activated = GameEvents.located(rules, "relicActivated");
    }
}
