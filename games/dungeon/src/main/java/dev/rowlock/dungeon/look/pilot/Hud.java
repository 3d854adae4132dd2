package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** The panels that show a pilot and their friends. */
final class Hud {

    private final World world;
    private final Pilots pilots;
    private final Hindrances hindrances;

    /** In Arena nobody gains levels, and the others' health is their secret. */
    private final boolean isAmongRivals;

    Hud(World world, Hindrances hindrances) {
        this.hindrances = hindrances;
        this.world = world;

        pilots = world.pilots();
        isAmongRivals = world.versus().isPresent();
    }

    void compose(View view) {
        if (pilots.isPresent(view.pilot())) {
            showPilot(view.panel(Anchor.TOP_LEFT).boxed(), view.pilot());
        }
        if (!isAmongRivals && world.roster().presentCount() > (pilots.isPresent(view.pilot()) ? 1 : 0)) {
            showFriends(view.panel(Anchor.TOP_LEFT).boxed(), view.pilot());
        }
    }

    private void showPilot(Panel panel, int pilot) {
        Line name = panel.line(TextSize.NORMAL, Colors.ofPilot(pilot));
        world.roster().appendName(pilot, name.text());

        int color = Nerves.isLow(pilots, pilot) ? Palette.DANGER : Palette.HEALTH;
        Line health = panel.bar(TextSize.SMALL, color, healthShare(pilot), 15);
        health.text().append("Health");
        health.detail().append(pilots.hp[pilot]).append(" / ").append(pilots.maxHp(pilot));

        if (!isAmongRivals) {
            name.detail().append("Level ").append(pilots.level[pilot]);
            panel.bar(TextSize.SMALL, Palette.EXPERIENCE, shareOfLevel(pilot), 15);
        }

        float charge = 1
                - (float) pilots.dashCooldownTicks[pilot]
                        / Ticks.of(pilots.spec.dash().cooldownSeconds());
        Line dash = panel.bar(TextSize.SMALL, charge < 1 ? Palette.EMPTY : 0x2C86C9, charge, 15);
        dash.text().append("Dash");
        dash.detail().append(charge < 1 ? "" : "ready");
        if (pilots.isAlive(pilot)) {
            hindrances.list(panel, pilot);
        }
    }

    private void showFriends(Panel panel, int viewer) {
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (friend != viewer && pilots.isPresent(friend)) {
                int color = Colors.ofPilot(friend);
                Line name = panel.line(TextSize.SMALL, pilots.isAlive(friend) ? color : Colors.MUTED);
                world.roster().appendName(friend, name.text());
                if (!pilots.isAlive(friend)) {
                    name.detail().append(pilots.hp[friend] == 0 ? "down" : "watching");
                } else if (world.arsenal().hands.isChoosing(friend)) {
                    name.detail().append("choosing");
                } else {
                    name.detail().append("Level ").append(pilots.level[friend]);
                }
                panel.bar(TextSize.SMALL, color, healthShare(friend), 11);
            }
        }
    }

    private float healthShare(int pilot) {
        return (float) pilots.hp[pilot] / pilots.maxHp(pilot);
    }

    private float shareOfLevel(int pilot) {
        List<Integer> needed = pilots.spec.experienceForLevels();
        int gained = pilots.level[pilot] - 1;
        if (gained >= needed.size()) {
            return 1;
        }
        int start = gained == 0 ? 0 : needed.get(gained - 1);
        return (float) (pilots.experience[pilot] - start) / (needed.get(gained) - start);
    }
}
