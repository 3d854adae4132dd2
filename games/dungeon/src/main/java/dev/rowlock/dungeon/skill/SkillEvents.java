package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** What pilots do with their skills, flasks and blocks. The source is the pilot, unless it says otherwise. */
public final class SkillEvents {
    /** A skill started. */
    public final EventType used;
    /** A skill, whose row in {@link SkillSlots} is the source, pulsed. */
    public final EventType pulsed;
    /** A press for a skill, or for the flask, did nothing. The value is a {@link Refusal#number}. */
    public final EventType skillRefused, flaskRefused;
    /** A pilot drank from their flask. */
    public final EventType drank;
    /** A block reflected one shot or more. */
    public final EventType reflected;
    /** A pilot changed class. */
    public final EventType chosen;

    SkillEvents(Rules rules, List<String> skillIds) {
        used = GameEvents.located(rules, "skillUsed").enumerated("skill", skillIds);
        pulsed = GameEvents.located(rules, "skillPulsed")
                .enumerated("skill", skillIds)
                .fixed("z");
        skillRefused = rules.event("skillRefused").enumerated("reason", Refusal.LABELS);
        flaskRefused = rules.event("flaskRefused").enumerated("reason", Refusal.LABELS);
        drank = GameEvents.located(rules, "drank");
        reflected = GameEvents.located(rules, "reflected");
        chosen = rules.event("classChosen");
    }
}
