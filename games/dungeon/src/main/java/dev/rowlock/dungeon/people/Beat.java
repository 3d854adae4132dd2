package dev.rowlock.dungeon.people;

import java.util.Optional;

/**
 * One box of dialogue. A scene of one beat is a line, and a scene of several is a cutscene.
 *
 * @param speaker the id of who says it, if not the person whom the pilot addressed
 * @param portal the id of a dungeon whose portal the camera shows meanwhile, in place of the speaker
 */
public record Beat(String text, Optional<String> speaker, Optional<String> portal) {
    private static final int MAX_LENGTH = 200;

    /** Requires text that fits the box. */
    public Beat {
        if (text.isBlank() || text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("text must be 1 to " + MAX_LENGTH + " characters");
        }
    }
}
