package dev.rowlock.dungeon.event;

import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** The kinds of event that features share. Each source is unique among the events of its kind in one tick. */
public final class GameEvents {
    /** A pilot fired a round. */
    public final EventType shot;

    /** A pilot began a dash. */
    public final EventType dash;

    /** A weapon struck an enemy, and did so much damage. */
    public final EventType hit;

    /** A dose, whose id is the source, hurt an enemy. */
    public final EventType poison;

    /** An enemy, whose id is the source, died. */
    public final EventType kill;

    /** An enemy, whose id is the source, fired. */
    public final EventType volley;

    /** A bullet, whose id is the source, struck a pilot. */
    public final EventType hurt;

    /** A pilot's health ran out. */
    public final EventType down;

    /** A pilot gained one level or more. */
    public final EventType levelUp;

    /** A wave, whose number is the source, began. */
    public final EventType wave;

    /** A boss, whose id is the source, entered the arena. */
    public final EventType bossArrived;

    /** A boss, whose id is the source, died. */
    public final EventType bossSlain;

    /** A run, whose number is the source, began. */
    public final EventType runStarted;

    /** The last pilot of a run, whose number is the source, went down. */
    public final EventType runEnded;

    /** Declares them, with the ids by which reports name enemies. */
    public GameEvents(Rules rules, List<String> enemyIds) {
        shot = located(rules, "shot").angle("aim").integer("gun");
        dash = located(rules, "dash").angle("heading");
        hit = located(rules, "hit").integer("pilot").integer("enemy").integer("damage");
        poison = located(rules, "poison").integer("pilot").integer("enemy").integer("damage");
        kill = located(rules, "kill")
                .integer("pilot")
                .enumerated("kind", enemyIds)
                .fixed("z");
        volley = located(rules, "volley").enumerated("kind", enemyIds);
        hurt = located(rules, "hurt").integer("pilot").integer("damage");
        down = located(rules, "down");
        levelUp = rules.event("levelUp").integer("level");

        wave = rules.event("wave");
        bossArrived = located(rules, "bossArrived").enumerated("kind", enemyIds);
        bossSlain = located(rules, "bossSlain").enumerated("kind", enemyIds);
        runStarted = rules.event("runStarted");
        runEnded = rules.event("runEnded").integer("ticks").integer("bossesSlain");
    }

    /** Declares a kind of event whose first two values are a place. */
    public static EventType located(Rules rules, String name) {
        return rules.event(name).fixed("x").fixed("y");
    }
}
