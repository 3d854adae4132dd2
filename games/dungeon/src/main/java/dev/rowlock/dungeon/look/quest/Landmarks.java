package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.quest.Relics;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.state.Table;

/** Draws a floor's waypoint and relics, puts them on the map, and prompts a pilot who stands at a relic. */
final class Landmarks {
    private final Quests quests;
    private final Relics relics;
    private final Waypoints waypoints;
    private final Scene scene;
    private final Batch<Model> relicBatch;
    private final Batch<Model> waypointBatch;

    Landmarks(Quests quests, Scene scene) {
        this.quests = quests;
        this.scene = scene;
        relics = quests.relics;
        waypoints = quests.waypoints;
        relicBatch = scene.declare(Models.RELIC, relics.capacity()).showing("relics");
        waypointBatch = scene.declare(Models.WAYPOINT, 1);
    }

    void draw() {
        if (waypoints.isHere()) {
            var figure = waypointBatch.add(0, waypoints.x(), waypoints.y()).tint(QuestsLook.STORY);
            scene.light(figure.x(), figure.y(), 5, QuestsLook.STORY, 0.35f);
            scene.label(figure.x(), figure.y(), 1.5f, TextSize.SMALL, QuestsLook.STORY)
                    .text()
                    .append("Waypoint");
        }
        for (int relic = 0; relic < relics.size(); relic++) {
            boolean isUsed = relics.isUsed(relic);
            var figure = relicBatch
                    .add(relic, relics.x[relic], relics.y[relic])
                    .tint(isUsed ? Palette.EMPTY : Palette.GOLD)
                    .row(relic);
            if (!isUsed) {
                float swell = (float) (scene.seconds() / 1.5 % 1);
                scene.light(figure.x(), figure.y(), 4, Palette.GOLD, 0.4f);
                scene.ring(figure.x(), figure.y(), swell * Units.tiles(Relics.REACH), 0.06f, Palette.GOLD, 1 - swell);
                scene.label(figure.x(), figure.y(), 2.2f, TextSize.SMALL, Palette.GOLD)
                        .text()
                        .append(nameOf(relic));
            }
        }
    }

    void compose(View view) {
        for (int relic = 0; relic < relics.size(); relic++) {
            if (!relics.isUsed(relic)) {
                view.minimap().dot(Units.tiles(relics.x[relic]), Units.tiles(relics.y[relic]), 1.2f, Palette.GOLD);
            }
        }
        int near = relics.beside(view.pilot());
        if (near != Table.NO_ROW) {
            Line line = view.panel(Panel.Anchor.CENTRE).boxed().line(TextSize.NORMAL, Palette.GOLD);
            line.prompt(Keys.INTERACT).text().append("Activate the ").append(nameOf(near));
        }
    }

    private String nameOf(int relic) {
        return quests.story.goal(relics.goal[relic]).relic();
    }
}
