package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.enemy.Enemies;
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

/** The panels around the edge of a view: the pilot, their friends, their upgrades, the wave and any boss. */
final class Hud {
    private static final int MAX_BOSS_BARS = 2;

    private final World world;
    private final Pilots pilots;
    private final List<CardFace> faces;
    private final List<String> enemyNames;

    Hud(World world, List<CardFace> faces, List<String> enemyNames) {
        this.world = world;
        this.faces = faces;
        this.enemyNames = enemyNames;
        pilots = world.pilots();
    }

    void compose(View view) {
        if (pilots.isPresent(view.pilot())) {
            showPilot(view.panel(Anchor.TOP_LEFT).boxed(), view.pilot());
        }
        if (world.roster().presentCount() > (pilots.isPresent(view.pilot()) ? 1 : 0)) {
            showFriends(view.panel(Anchor.TOP_LEFT).boxed(), view.pilot());
        }
        if (world.hands().held.size(view.pilot()) > 0) {
            showUpgrades(view.panel(Anchor.BOTTOM_LEFT).boxed(), view.pilot());
        }
        showRun(view.panel(Anchor.TOP_RIGHT).boxed(), view.pilot());
        showBosses(view);
    }

    private void showPilot(Panel panel, int pilot) {
        Line name = panel.line(TextSize.NORMAL, Colors.ofPilot(pilot));
        world.roster().appendName(pilot, name.text());
        name.detail().append("Level ").append(pilots.level[pilot]);

        int color = Nerves.isLow(pilots, pilot) ? Palette.DANGER : Palette.HEALTH;
        Line health = panel.bar(TextSize.SMALL, color, healthShare(pilot), 15);
        health.text().append("Health");
        health.detail().append(pilots.hp[pilot]).append(" / ").append(pilots.maxHp(pilot));

        panel.bar(TextSize.SMALL, Palette.EXPERIENCE, shareOfLevel(pilot), 15);

        float charge = 1
                - (float) pilots.dashCooldownTicks[pilot]
                        / Ticks.of(pilots.spec.dash().cooldownSeconds());
        Line dash = panel.bar(TextSize.SMALL, charge < 1 ? Palette.EMPTY : 0x2C86C9, charge, 15);
        dash.text().append("Dash");
        dash.detail().append(charge < 1 ? "" : "ready");
    }

    private void showFriends(Panel panel, int viewer) {
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (friend != viewer && pilots.isPresent(friend)) {
                int color = Colors.ofPilot(friend);
                Line name = panel.line(TextSize.SMALL, pilots.isAlive(friend) ? color : Colors.MUTED);
                world.roster().appendName(friend, name.text());
                if (!pilots.isAlive(friend)) {
                    name.detail().append("down");
                } else if (world.hands().isChoosing(friend)) {
                    name.detail().append("choosing");
                } else {
                    name.detail().append("Level ").append(pilots.level[friend]);
                }
                panel.bar(TextSize.SMALL, color, healthShare(friend), 11);
            }
        }
    }

    private void showUpgrades(Panel panel, int pilot) {
        for (int upgrade = 0; upgrade < faces.size(); upgrade++) {
            int copies = world.hands().copiesHeld(pilot, upgrade);
            if (copies > 0) {
                Line line = panel.line(TextSize.SMALL, faces.get(upgrade).rarity().color);
                line.text().append(faces.get(upgrade).title());
                line.detail().append('x').append(copies);
            }
        }
    }

    private void showRun(Panel panel, int pilot) {
        int ticks = world.run().ticks.get();
        int waveTicks = world.survival().waveSeconds() * Ticks.PER_SECOND;
        Line wave = panel.line(TextSize.NORMAL);
        wave.text().append("Wave ").append(Math.max(world.run().wave.get(), 1));
        Words.clock(wave.detail(), ticks);
        panel.bar(TextSize.SMALL, Palette.GOLD, (float) (ticks % waveTicks) / waveTicks, 11);
        Line kills = panel.line(TextSize.SMALL, Colors.MUTED);
        kills.text().append("Kills");
        kills.detail().append(pilots.kills[pilot]);
        int bossTicks = world.survival().bosses().everySeconds() * Ticks.PER_SECOND;
        Line boss = panel.line(TextSize.SMALL, Colors.MUTED);
        boss.text().append("Next boss");
        Words.clock(boss.detail(), bossTicks - ticks % bossTicks + Ticks.PER_SECOND - 1);
    }

    private void showBosses(View view) {
        Enemies enemies = world.enemies();
        int shown = 0;
        for (int enemy = 0; enemy < enemies.size() && shown < MAX_BOSS_BARS; enemy++) {
            if (enemies.boss[enemy] != 0) {
                shown++;
                float share = (float) enemies.hp[enemy] / enemies.maxHp[enemy];
                Line bar = view.panel(Anchor.BOTTOM).bar(TextSize.SMALL, 0xD92C4B, share, 20);
                bar.text().append("The ").append(enemyNames.get(enemies.kind[enemy]));
                bar.detail().append(enemies.hp[enemy]);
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
