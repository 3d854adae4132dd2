package dev.rowlock.dungeon.quest;

import java.util.List;

/**
 * A quest whose ids have been looked up.
 *
 * @param previous the quest before it in its chain, or {@link #NONE}
 * @param after another that must be complete first, or {@link #NONE}
 * @param offer with the reminder and the thanks, numbers of the giver's scenes
 * @param item the kind that it pays, or {@link #NONE}
 */
public record Quest(
        QuestsSpec.Chain chain,
        QuestsSpec.Link spec,
        int giver,
        int previous,
        int after,
        List<Goal> goals,
        int offer,
        int reminder,
        int thanks,
        int item) {
    /** Stands for no quest, and for no item. */
    public static final int NONE = -1;
}
