package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.people.Talks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a person has to say to a pilot. A scene has its effect as it starts, so walking away loses nothing. */
public final class Dealings {
    private final Story story;
    private final QuestLog log;
    private final Talks talks;
    private final Rewards rewards;

    Dealings(Story story, QuestLog log, Talks talks, Rewards rewards) {
        this.story = story;
        this.log = log;
        this.talks = talks;
        this.rewards = rewards;
    }

    /** The most pressing matter between a pilot and a person. */
    public Business between(int pilot, int person) {
        if (readyQuest(pilot, person) != Quest.NONE) {
            return Business.HAND_IN;
        }
        if (message(pilot, person) != null) {
            return Business.MESSAGE;
        }
        return offer(pilot, person) != Quest.NONE ? Business.OFFER : Business.NONE;
    }

    /** The first person with whom a pilot has business, or {@link People#NOBODY}. */
    public int nextCall(int pilot) {
        for (int person = 0; person < talks.people.cast.size(); person++) {
            if (between(pilot, person) != Business.NONE) {
                return person;
            }
        }
        return People.NOBODY;
    }

    void address(int pilot, int person) {
        if (doBusiness(pilot, person)) {
            return;
        }
        for (int position = 0; position < log.activeCount(pilot); position++) {
            Quest quest = story.quest(log.active(pilot, position));
            // Every other time, so that a giver's chatter is heard too.
            if (quest.giver() == person && !talks.wasLastScene(pilot, quest.reminder())) {
                talks.play(pilot, person, quest.reminder());
                return;
            }
        }
        talks.chat(pilot, person);
    }

    /** Turns the page, and at the end of a scene goes on to any further business. */
    void listen(int pilot) {
        int person = talks.partnerOf(pilot);
        if (!talks.advance(pilot)) {
            doBusiness(pilot, person);
        }
    }

    private boolean doBusiness(int pilot, int person) {
        int ready = readyQuest(pilot, person);
        Goal message = message(pilot, person);
        int offer = offer(pilot, person);
        if (ready != Quest.NONE) {
            log.handIn(pilot, ready);
            rewards.pay(pilot, story.quest(ready));
            talks.play(pilot, person, story.quest(ready).thanks());
        } else if (message != null) {
            log.advance(pilot, message, 1);
            talks.play(pilot, person, message.scene());
        } else if (offer != Quest.NONE) {
            log.take(pilot, offer);
            talks.play(pilot, person, story.quest(offer).offer());
        } else {
            return false;
        }
        return true;
    }

    private int readyQuest(int pilot, int person) {
        for (int position = 0; position < log.activeCount(pilot); position++) {
            int quest = log.active(pilot, position);
            if (story.quest(quest).giver() == person && log.isReady(pilot, quest)) {
                return quest;
            }
        }
        return Quest.NONE;
    }

    private @Nullable Goal message(int pilot, int person) {
        for (int position = 0; position < log.activeCount(pilot); position++) {
            List<Goal> goals = story.quest(log.active(pilot, position)).goals();
            for (int i = 0; i < goals.size(); i++) {
                Goal goal = goals.get(i);
                if (goal.kind() == Goal.Kind.TALK && goal.target() == person && log.lacking(pilot, goal) > 0) {
                    return goal;
                }
            }
        }
        return null;
    }

    private int offer(int pilot, int person) {
        for (int quest = 0; quest < story.size(); quest++) {
            if (story.quest(quest).giver() == person && log.isOnOffer(pilot, quest)) {
                return quest;
            }
        }
        return Quest.NONE;
    }

    /** Why a pilot should talk to someone. */
    public enum Business {
        /** Only for the company. */
        NONE,
        /** They have a quest to give. */
        OFFER,
        /** A quest sends the pilot to them. */
        MESSAGE,
        /** A quest of theirs is ready to hand in. */
        HAND_IN
    }
}
