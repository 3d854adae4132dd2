package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.quest.Quest;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;

/** Keeps a pilot's quests at the edge of the view, and announces one that has just been handed in. */
final class Tracker {
    private static final float ANNOUNCE_SECONDS = 4;
    /** More would crowd the view; the journal has the rest. */
    private static final int MAX_SHOWN = 3;

    private final Quests quests;
    private final Stage stage;
    private final Wording wording;
    private final Afterglow announcement;
    private final int[] completed = new int[Pilots.SEATS];

    Tracker(Quests quests, Stage stage, Wording wording, Scene scene) {
        this.quests = quests;
        this.stage = stage;
        this.wording = wording;
        announcement = new Afterglow(scene, ANNOUNCE_SECONDS);
    }

    void announce(int pilot, int quest) {
        completed[pilot] = quest;
        announcement.start(pilot);
    }

    void compose(View view) {
        int pilot = view.pilot();
        int shown = Math.min(quests.log.activeCount(pilot), MAX_SHOWN);
        int call = stage.isHub() ? quests.dealings.nextCall(pilot) : People.NOBODY;
        if (shown > 0) {
            Panel panel = view.panel(Panel.Anchor.TOP_RIGHT).boxed();
            for (int position = 0; position < shown; position++) {
                track(panel, pilot, quests.log.active(pilot, position));
            }
        } else if (call != People.NOBODY) {
            Line hint = view.panel(Panel.Anchor.TOP_RIGHT).boxed().line(TextSize.SMALL, Palette.GOLD);
            hint.text().append(wording.person(call)).append(" has work for you");
        }
        if (announcement.left(pilot) > 0) {
            Quest quest = quests.story.quest(completed[pilot]);
            Panel panel = view.panel(Panel.Anchor.TOP).boxed().faded(Math.min(8 * announcement.left(pilot), 1));
            panel.line(TextSize.LARGE, Palette.GOLD)
                    .text()
                    .append(quest.spec().title())
                    .append(": complete");
            wording.describeReward(panel.line(TextSize.SMALL).text(), quest);
        }
    }

    private void track(Panel panel, int pilot, int number) {
        Quest quest = quests.story.quest(number);
        panel.line(TextSize.SMALL, Palette.GOLD).text().append(quest.spec().title());
        if (quests.log.isReady(pilot, number)) {
            panel.line(TextSize.SMALL, Palette.HEALTH)
                    .text()
                    .append("Return to ")
                    .append(wording.person(quest.giver()));
        } else {
            wording.listGoals(panel, pilot, number);
        }
    }
}
