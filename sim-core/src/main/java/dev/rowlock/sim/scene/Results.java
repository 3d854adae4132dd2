package dev.rowlock.sim.scene;

import java.util.List;

/**
 * A table of how each pilot did.
 *
 * @param headings one for each of a score's values; the column of names has none
 */
public record Results(String title, List<String> headings, List<Score> scores) {
    /** One pilot's line of the table. */
    public record Score(int pilot, String name, List<String> values) {}
}
