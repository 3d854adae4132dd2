package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.quest.Quest;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;

/** The menu's page of quests, chain by chain, and of waypoints. */
final class Journal implements Page {
    private final Quests quests;
    private final Delve delve;
    private final Wording wording;

    Journal(Campaign campaign, Wording wording) {
        quests = campaign.quests();
        delve = campaign.delve();
        this.wording = wording;
    }

    @Override
    public Tab tab() {
        return Tab.JOURNAL;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        for (int number = 0; number < quests.story.size(); number++) {
            Quest quest = quests.story.quest(number);
            if (quest.previous() == Quest.NONE) {
                page.list().heading().append(quest.chain().title());
            }
            boolean isNext = quest.previous() == Quest.NONE || quests.log.isComplete(pilot, quest.previous());
            if (isNext || quests.log.isComplete(pilot, number) || quests.log.isActive(pilot, number)) {
                listQuest(pilot, page, number);
            }
        }
        page.list().heading().append("Waypoints on ").append(delve.difficulty().name());
        for (int dungeon = 0; dungeon < delve.dungeons.size(); dungeon++) {
            listWaypoint(pilot, page, dungeon);
        }
    }

    private void listQuest(int pilot, MenuPage page, int number) {
        Quest quest = quests.story.quest(number);
        boolean isComplete = quests.log.isComplete(pilot, number);
        boolean isActive = quests.log.isActive(pilot, number);
        MenuEntry entry = page.entry(number, isComplete ? Palette.HEALTH : Palette.GOLD)
                .icon(isComplete ? Icons.CHECK : isActive ? Icons.SCROLL : Icons.LOCK)
                .dimmed(!isComplete && !isActive);
        entry.title().append(quest.spec().title());
        entry.detail().append(isComplete ? "Complete" : isActive ? "Under way" : "Not begun");
        if (!entry.isFocused()) {
            return;
        }
        Panel tooltip = page.tooltip();
        tooltip.line(TextSize.NORMAL, entry.color()).text().append(quest.spec().title());
        tooltip.line(TextSize.SMALL, Colors.MUTED).text().append("From ").append(wording.person(quest.giver()));
        if (isComplete || isActive) {
            tooltip.line(TextSize.SMALL, Colors.MUTED)
                    .text()
                    .append(quest.spec().reminder().text());
            wording.listGoals(tooltip, pilot, number);
        } else if (quest.after() != Quest.NONE && !quests.log.isComplete(pilot, quest.after())) {
            tooltip.line(TextSize.SMALL)
                    .text()
                    .append("First complete ")
                    .append(quests.story.quest(quest.after()).spec().title());
        } else {
            tooltip.line(TextSize.SMALL).text().append("Ask for it at home");
        }
        wording.describeReward(tooltip.line(TextSize.SMALL, Palette.EXPERIENCE).text(), quest);
    }

    private void listWaypoint(int pilot, MenuPage page, int dungeon) {
        int floor = quests.waypoints.deepest(pilot, dungeon);
        boolean hasNone = floor == Waypoints.FIRST_FLOOR;
        MenuEntry entry = page.entry(quests.story.size() + dungeon, QuestsLook.STORY)
                .icon(Icons.FLAG)
                .dimmed(hasNone);
        entry.title().append("The ").append(wording.dungeon(dungeon));
        if (hasNone) {
            entry.detail().append("None yet");
        } else {
            entry.detail().append("Floor ").append(floor);
        }
        if (entry.isFocused()) {
            page.tooltip()
                    .line(TextSize.SMALL, Colors.MUTED)
                    .text()
                    .append("The waystone at home starts a trip from any waypoint that you have found.");
        }
    }
}
