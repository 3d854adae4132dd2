package dev.rowlock.dungeon.look.versus;

import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;

/** Lists the latest frags for everyone, and congratulates whoever made one. */
final class FragFeed {
    /** The frags in one life that are worth a fanfare. */
    static final int STREAK = 3;

    private static final int LINES = 4;
    private static final float SECONDS = 5;

    /** The share of its time in the list after which a frag's congratulation is gone. */
    private static final float PRAISE_SHARE = 0.4f;

    private final Roster roster;
    private final Afterglow fresh;
    private final int[] killers = new int[LINES];
    private final int[] victims = new int[LINES];
    private final int[] streaks = new int[LINES];
    private int next;

    FragFeed(Roster roster, Scene scene) {
        this.roster = roster;
        fresh = new Afterglow(scene, SECONDS);
    }

    /** Appends what happened, and returns the text. */
    StringBuilder describe(int killer, int victim, StringBuilder text) {
        if (killer == Pilots.NOBODY) {
            return roster.appendName(victim, text).append(" burnt out");
        }
        return roster.appendName(victim, roster.appendName(killer, text).append(" downed "));
    }

    void add(int killer, int victim, int streak) {
        killers[next] = killer;
        victims[next] = victim;
        streaks[next] = streak;
        fresh.start(next);
        next = (next + 1) % LINES;
    }

    void clear() {
        fresh.forgetAll();
    }

    void compose(View view) {
        Panel list = null;
        boolean isPraised = false;
        for (int age = 1; age <= LINES; age++) {
            int line = Math.floorMod(next - age, LINES);
            if (fresh.left(line) > 0) {
                list = list != null ? list : view.panel(Panel.Anchor.TOP_RIGHT).boxed();
                int color = killers[line] == Pilots.NOBODY ? Colors.MUTED : Colors.ofPilot(killers[line]);
                describe(
                        killers[line],
                        victims[line],
                        list.line(TextSize.SMALL, color).text());
            }
            if (!isPraised && killers[line] == view.pilot() && fresh.left(line) > 1 - PRAISE_SHARE) {
                isPraised = true;
                praise(
                        view.panel(Panel.Anchor.TOP).faded(Math.min(12 * (fresh.left(line) - 1 + PRAISE_SHARE), 1)),
                        line);
            }
        }
    }

    private void praise(Panel panel, int line) {
        roster.appendName(
                victims[line], panel.line(TextSize.LARGE, Palette.GOLD).text().append("You downed "));
        if (streaks[line] >= STREAK) {
            panel.line(TextSize.NORMAL).text().append(streaks[line]).append(" in a row");
        }
    }
}
