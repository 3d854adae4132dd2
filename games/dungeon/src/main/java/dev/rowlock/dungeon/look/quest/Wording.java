package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.quest.Goal;
import dev.rowlock.dungeon.quest.Quest;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.quest.QuestsSpec;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Puts goals and rewards into words. */
final class Wording {
    private final Quests quests;
    private final List<String> dungeons;
    private final List<String> enemies;
    private final List<String> items;
    private final List<String> rarities;

    Wording(World world, Campaign campaign) {
        quests = campaign.quests();
        dungeons = Words.titles(campaign.delve().dungeons.ids());
        enemies = Words.titles(world.enemies().kinds.ids());
        items = Words.titles(world.loot().items.kinds.ids());
        rarities = Arrays.stream(Rarity.values())
                .map(rarity -> rarity.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    String dungeon(int dungeon) {
        return dungeons.get(dungeon);
    }

    String person(int person) {
        return quests.talks.people.cast.get(person).name();
    }

    /** Adds a line for each goal of a quest, with its progress if the pilot has it under way. */
    void listGoals(Panel panel, int pilot, int quest) {
        List<Goal> goals = quests.story.quest(quest).goals();
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            int lacking = quests.log.lacking(pilot, goal);
            Line line = panel.line(TextSize.SMALL, lacking == 0 ? Palette.HEALTH : Colors.TEXT);
            describe(line.text(), goal);
            line.detail().append(goal.count() - lacking).append('/').append(goal.count());
        }
    }

    StringBuilder describe(StringBuilder text, Goal goal) {
        return switch (goal.kind()) {
            case CLEAR -> text.append("Clear rooms in the ").append(dungeon(goal.target()));
            case SLAY -> text.append(goal.count() == 1 ? "Slay the " : "Slay: ").append(enemies.get(goal.target()));
            case REACH ->
                text.append("Reach floor ")
                        .append(goal.count())
                        .append(" of the ")
                        .append(dungeon(goal.target()));
            case TALK -> text.append("Talk to ").append(person(goal.target()));
            case ACTIVATE -> text.append(goal.relic()).append(", in the ").append(dungeon(goal.target()));
        };
    }

    @SuppressWarnings("EnumOrdinal") // The names are in this order.
    void describeReward(StringBuilder text, Quest quest) {
        QuestsSpec.Reward reward = quest.spec().reward();
        text.append(reward.experience()).append(" experience");
        if (quest.item() != Quest.NONE) {
            text.append(", ").append(items.get(quest.item()));
        }
        if (reward.gear().isPresent()) {
            text.append(", ")
                    .append(rarities.get(reward.gear().get().ordinal()))
                    .append(" gear");
        }
    }
}
