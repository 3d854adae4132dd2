package dev.rowlock.dungeon.quest;

/**
 * An {@link Objective} whose ids have been looked up.
 *
 * @param number its place among all the story's goals
 * @param quest the number of the quest that has it
 * @param place its place among that quest's goals
 * @param target the dungeon; or the kind of enemy to slay, or the person to talk to
 * @param count the progress at which it is met, which for a floor to reach is that floor
 * @param scene what the person to talk to plays
 * @param relic the name of what is to be activated
 */
public record Goal(int number, int quest, int place, Kind kind, int target, int count, int scene, String relic) {
    /** Whether the {@link #target} is a dungeon. */
    public boolean isInDungeon() {
        return kind != Kind.SLAY && kind != Kind.TALK;
    }

    /** One for each kind of {@link Objective}. */
    public enum Kind {
        /** Rooms. */
        CLEAR,
        /** Enemies. */
        SLAY,
        /** A floor. */
        REACH,
        /** To a person. */
        TALK,
        /** Relics. */
        ACTIVATE
    }
}
