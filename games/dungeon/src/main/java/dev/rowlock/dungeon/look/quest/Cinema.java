package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.people.Script;
import dev.rowlock.dungeon.people.Talks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.quest.Finale;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** Takes a pilot's camera to whoever speaks in a cutscene and back again, and rolls the credits. */
final class Cinema {
    private static final float GLIDE_PER_SECOND = 4;
    private static final float ZOOM = 0.75f;
    /** Keeps the subject above the box of dialogue. */
    private static final float LIFT_TILES = 2;

    private static final String HEADING = "# ";

    private final Talks talks;
    private final Finale finale;
    private final Portals portals;
    private final Scene scene;

    /** By pilot, how far the camera has left them and how far it has closed in. */
    private final float[] offsetX = new float[Pilots.SEATS],
            offsetY = new float[Pilots.SEATS],
            closeness = new float[Pilots.SEATS];

    Cinema(Quests quests, Portals portals, Scene scene) {
        talks = quests.talks;
        finale = quests.finale;
        this.portals = portals;
        this.scene = scene;
    }

    void compose(View view) {
        aim(view.camera(), view.pilot());
        if (finale.isRolling(view.pilot())) {
            roll(view);
        }
    }

    private void aim(Camera camera, int pilot) {
        boolean isStaged = talks.partnerOf(pilot) != People.NOBODY && talks.isCutscene(pilot);
        float toX = 0;
        float toY = 0;
        if (isStaged) {
            Script.Line line = talks.line(pilot);
            boolean showsPortal = line.dungeon() != Script.NO_PORTAL;
            int portal = Portals.into(line.dungeon());
            toX = Units.tiles(showsPortal ? portals.x[portal] : talks.people.x[line.speaker()]) - camera.x();
            toY = Units.tiles(showsPortal ? portals.y[portal] : talks.people.y[line.speaker()])
                    + LIFT_TILES
                    - camera.y();
        }
        float share = scene.isCut() ? 1 : 1 - 1 / (1 + GLIDE_PER_SECOND * scene.elapsedSeconds());
        offsetX[pilot] += share * (toX - offsetX[pilot]);
        offsetY[pilot] += share * (toY - offsetY[pilot]);
        closeness[pilot] += share * ((isStaged ? 1 : 0) - closeness[pilot]);
        if (closeness[pilot] > 0.001f) {
            float size = 1 - (1 - ZOOM) * closeness[pilot];
            camera.lookAt(
                    camera.x() + offsetX[pilot],
                    camera.y() + offsetY[pilot],
                    size * camera.width(),
                    size * camera.height());
        }
    }

    private void roll(View view) {
        Panel roll = view.rollCredits(1 - (float) finale.ticksLeft[view.pilot()] / Ticks.of(finale.credits.seconds()));
        roll.line(TextSize.SMALL, Colors.MUTED).prompt(Keys.INTERACT).text().append("Interact to skip");
        List<String> lines = finale.credits.lines();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith(HEADING)) {
                roll.line(TextSize.LARGE, Palette.GOLD).text().append(line, HEADING.length(), line.length());
            } else {
                roll.line(TextSize.NORMAL).text().append(line);
            }
        }
    }
}
