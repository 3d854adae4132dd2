package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.people.Talks;
import dev.rowlock.sim.content.ContentException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Every quest, numbered chain by chain, and checked against the rest of the content. */
public final class Story {
    private static final String FILE = QuestsSpec.FILE;

    private final List<String> ids;
    private final List<Quest> quests = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();
    private final Core core;
    private final Delve delve;
    private final Talks talks;
    private final Loot loot;

    Story(QuestsSpec spec, Core core, Delve delve, Talks talks, Loot loot) {
        this.core = core;
        this.delve = delve;
        this.talks = talks;
        this.loot = loot;
        ids = spec.chains().values().stream()
                .flatMap(chain -> chain.quests().stream())
                .map(QuestsSpec.Link::id)
                .toList();
        spec.chains().forEach((id, chain) -> {
            for (int link = 0; link < chain.quests().size(); link++) {
                quests.add(resolve("chains." + id, chain, link));
            }
        });
        requireEachCanBeOffered();
    }

    /** How many quests there are. */
    public int size() {
        return quests.size();
    }

    /** The quest that state refers to by this number. */
    public Quest quest(int number) {
        return quests.get(number);
    }

    /** The goal that state refers to by this number. */
    public Goal goal(int number) {
        return goals.get(number);
    }

    /** Every quest's id, by number. */
    public List<String> ids() {
        return ids;
    }

    private Quest resolve(String chainPlace, QuestsSpec.Chain chain, int link) {
        QuestsSpec.Link spec = chain.quests().get(link);
        String place = chainPlace + ".quests[" + link + "]";
        if (ids.indexOf(spec.id()) != size()) {
            throw new ContentException(FILE, place, "another quest has the id \"" + spec.id() + "\"; choose a new one");
        }
        int giver = talks.people.cast.resolve(FILE, chainPlace + ".giver", chain.giver());
        int firstGoal = goals.size();
        for (int i = 0; i < spec.objectives().size(); i++) {
            goals.add(resolve(
                    place + ".objectives[" + i + "]", i, spec.objectives().get(i)));
        }
        return new Quest(
                chain,
                spec,
                giver,
                link == 0 ? Quest.NONE : size() - 1,
                spec.after().map(id -> numberOf(place + ".after", id)).orElse(Quest.NONE),
                List.copyOf(goals.subList(firstGoal, goals.size())),
                talks.script.add(FILE, place + ".offer", giver, spec.offer()),
                talks.script.add(FILE, place + ".reminder", giver, List.of(spec.reminder())),
                talks.script.add(FILE, place + ".thanks", giver, spec.thanks()),
                spec.reward()
                        .item()
                        .map(id -> itemOf(place + ".reward.item", id))
                        .orElse(Quest.NONE));
    }

    private Goal resolve(String place, int position, Objective objective) {
        if (objective instanceof Objective.Clear clear) {
            return goal(position, Goal.Kind.CLEAR, delve.dungeons.resolve(FILE, place, clear.dungeon()), clear.rooms());
        }
        if (objective instanceof Objective.Slay slay) {
            return goal(position, Goal.Kind.SLAY, core.enemies.kinds.resolve(FILE, place, slay.enemy()), slay.count());
        }
        if (objective instanceof Objective.Reach reach) {
            // Content that lowers the last floor must not leave a quest that nobody can finish.
            int floor = Math.min(reach.floor(), delve.spec.maxDepth());
            return goal(position, Goal.Kind.REACH, delve.dungeons.resolve(FILE, place, reach.dungeon()), floor);
        }
        if (objective instanceof Objective.Talk talk) {
            int person = talks.people.cast.resolve(FILE, place, talk.person());
            int scene = talks.script.add(FILE, place + ".scene", person, talk.scene());
            return new Goal(goals.size(), size(), position, Goal.Kind.TALK, person, 1, scene, "");
        }
        var activate = (Objective.Activate) objective;
        int dungeon = delve.dungeons.resolve(FILE, place, activate.dungeon());
        return new Goal(
                goals.size(), size(), position, Goal.Kind.ACTIVATE, dungeon, activate.count(), 0, activate.relic());
    }

    private Goal goal(int position, Goal.Kind kind, int target, int count) {
        return new Goal(goals.size(), size(), position, kind, target, count, 0, "");
    }

    private int numberOf(String place, String id) {
        if (!ids.contains(id)) {
            throw ContentException.unknownName(FILE, place, "quest", id, ids);
        }
        return ids.indexOf(id);
    }

    private int itemOf(String place, String id) {
        int kind = loot.items.kinds.resolve(FILE, place, id);
        if (loot.items.kinds.get(kind).isGear()) {
            throw new ContentException(FILE, place, "it names a piece of gear; give a rarity under \"gear\" instead");
        }
        return kind;
    }

    private void requireEachCanBeOffered() {
        var open = new BitSet();
        IntPredicate isOpen = quest -> quest == Quest.NONE || open.get(quest);
        for (int round = 0; round < size(); round++) {
            for (int quest = 0; quest < size(); quest++) {
                open.set(
                        quest,
                        isOpen.test(quest(quest).previous())
                                && isOpen.test(quest(quest).after()));
            }
        }
        if (open.cardinality() < size()) {
            throw new ContentException(
                    FILE,
                    "chains",
                    "\"" + ids.get(open.nextClearBit(0)) + "\" waits on a circle of quests; remove an \"after\"");
        }
    }
}
