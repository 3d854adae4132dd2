package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.Part;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import java.util.Arrays;
import java.util.List;

/** Each pilot's quests: those complete, and those under way with the progress of each goal. Progress never falls. */
public final class QuestLog extends FixedTable {
    private final RowLists complete;
    private final RowLists active;
    /** By a goal's place in its quest, and in step with {@link #active}. */
    private final RowLists[] progress = new RowLists[QuestsSpec.MAX_OBJECTIVES];

    private final Story story;
    private final Pilots pilots;
    private final QuestEvents events;

    QuestLog(Core core, Story story, QuestEvents events) {
        super(core.rules.state(), "questLog", Pilots.SEATS);
        this.story = story;
        this.events = events;
        pilots = core.pilots;
        complete = list("complete", story.ids(), QuestsSpec.MAX_QUESTS);
        active = list("active", story.ids(), QuestsSpec.MAX_CHAINS);
        Arrays.setAll(progress, place -> list(progressName(place), ColumnType.INTEGER, QuestsSpec.MAX_CHAINS));
        core.enrolment.onEnrol(this::clearRow);
    }

    /** How many quests a pilot has under way. */
    public int activeCount(int pilot) {
        return active.size(pilot);
    }

    /** The number of one of them, oldest first. */
    public int active(int pilot, int position) {
        return active.get(pilot, position);
    }

    /** Whether a pilot has taken a quest, and not handed it in. */
    public boolean isActive(int pilot, int quest) {
        return positionOf(active, pilot, quest) != NO_ROW;
    }

    /** Whether a pilot has handed a quest in. */
    public boolean isComplete(int pilot, int quest) {
        return positionOf(complete, pilot, quest) != NO_ROW;
    }

    /** Whether a pilot has met every goal of a quest, and not handed it in. */
    public boolean isReady(int pilot, int quest) {
        List<Goal> goals = story.quest(quest).goals();
        for (int i = 0; i < goals.size(); i++) {
            if (lacking(pilot, goals.get(i)) > 0) {
                return false;
            }
        }
        return isActive(pilot, quest);
    }

    /** Whether a quest's giver would give it to a pilot now. */
    public boolean isOnOffer(int pilot, int quest) {
        return isPast(pilot, story.quest(quest).previous())
                && isPast(pilot, story.quest(quest).after())
                && !isComplete(pilot, quest)
                && !isActive(pilot, quest)
                && active.size(pilot) < active.capacity();
    }

    /** How far a pilot is from meeting a goal. It is 0 unless they have its quest under way. */
    public int lacking(int pilot, Goal goal) {
        int position = positionOf(active, pilot, goal.quest());
        return position == NO_ROW ? 0 : Math.max(goal.count() - progress[goal.place()].get(pilot, position), 0);
    }

    /** Saves quests by id, and asks nothing of their order, so that a changed story locks no character out. */
    void declareIn(ProfileLayout layout) {
        Field done = layout.ids("completeQuests", complete, story.ids());
        Part part = layout.list("quests");
        Field taken = part.id("quest", Cells.of(active), story.ids());
        for (int place = 0; place < progress.length; place++) {
            part.number(progressName(place), Cells.of(progress[place]), 0, QuestsSpec.MAX_COUNT);
        }
        layout.require("it has the same quest twice", sheet -> {
            for (int quest = 0; quest < story.size(); quest++) {
                if (sheet.count(done, quest) + sheet.count(taken, quest) > 1) {
                    return false;
                }
            }
            return true;
        });
    }

    void take(int pilot, int quest) {
        active.add(pilot, quest);
        for (RowLists counts : progress) {
            counts.add(pilot, 0);
        }
        events.taken.emit(pilot, quest);
    }

    void handIn(int pilot, int quest) {
        int position = positionOf(active, pilot, quest);
        active.remove(pilot, position);
        for (RowLists counts : progress) {
            counts.remove(pilot, position);
        }
        complete.add(pilot, quest);
        events.completed.emit(pilot, quest);
    }

    /** Counts a deed for every living pilot who has a goal that asks for it. A floor reached counts as its number. */
    void credit(Goal.Kind kind, int target, int amount) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            for (int position = 0; pilots.isAlive(pilot) && position < active.size(pilot); position++) {
                List<Goal> goals = story.quest(active.get(pilot, position)).goals();
                for (int i = 0; i < goals.size(); i++) {
                    if (goals.get(i).kind() == kind && goals.get(i).target() == target) {
                        advance(pilot, goals.get(i), amount);
                    }
                }
            }
        }
    }

    /** Counts a deed towards one goal, if the pilot lacks any of it. */
    void advance(int pilot, Goal goal, int amount) {
        int lacking = lacking(pilot, goal);
        int before = goal.count() - lacking;
        int after = Math.min(goal.kind() == Goal.Kind.REACH ? amount : before + amount, goal.count());
        if (after > before) {
            progress[goal.place()].set(pilot, positionOf(active, pilot, goal.quest()), after);
            events.advanced.emit(pilot, goal.number(), goal.count() - after);
        }
    }

    private boolean isPast(int pilot, int quest) {
        return quest == Quest.NONE || isComplete(pilot, quest);
    }

    private static int positionOf(RowLists quests, int pilot, int quest) {
        for (int position = 0; position < quests.size(pilot); position++) {
            if (quests.get(pilot, position) == quest) {
                return position;
            }
        }
        return NO_ROW;
    }

    private static String progressName(int place) {
        return "progress" + (place + 1);
    }
}
