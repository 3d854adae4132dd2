package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;

/** Draws the portals with where they lead, and the whirl round a pilot who is leaving. */
final class PortalFigures {
    private static final float TURN_RADIANS = 2 * (float) Math.PI;

    private final Delve delve;
    private final Portals portals;
    private final Pilots pilots;
    private final Names names;
    private final Scene scene;
    private final Batch<Model> batch;

    PortalFigures(World world, Delve delve, Names names, Scene scene) {
        this.delve = delve;
        this.names = names;
        this.scene = scene;
        portals = delve.portals;
        pilots = world.pilots();
        batch = scene.declare(Ornaments.PORTAL, portals.capacity()).showing("portals");
    }

    int colorOf(int portal) {
        return switch (portals.depth[portal]) {
            case Portals.HOME -> Hues.HUB.glow();
            case Portals.CREDITS -> Colors.WHITE;
            default -> Hues.of(delve.dungeons.get(portals.dungeon[portal])).glow();
        };
    }

    void draw() {
        for (int portal = 0; portal < portals.size(); portal++) {
            drawPortal(portal, colorOf(portal), Units.tiles(portals.radius));
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.whereabouts.leavingTicks[pilot] > 0) {
                drawLeaving(pilot);
            }
        }
    }

    private void drawPortal(int portal, int color, float radius) {
        var figure = batch.add(portal, portals.x[portal], portals.y[portal])
                .scale(radius)
                .tint(color)
                .row(portal);
        float x = figure.x();
        float y = figure.y();
        float ripple = (float) (scene.seconds() / 2 % 1);
        scene.light(x, y, 3.5f * radius, color, 0.4f);
        scene.ring(x, y, radius * (1.6f - 0.5f * ripple), 0.06f, color, 0.5f * ripple);
        StringBuilder label = scene.label(
                        x, y + radius + 1.3f, 0, TextSize.NORMAL, Colors.mix(color, Colors.WHITE, 0.4f))
                .text();
        names.destination(label, portal);
        Journey journey = delve.journey;
        if (journey.departureTicks.get() > 0 && journey.portal.get() == portal) {
            float left = (float) journey.departureTicks.get()
                    / Ticks.of(delve.spec.party().gatherSeconds());
            scene.ring(x, y, radius * (1.2f + Math.min(left, 1)), 0.14f, Colors.mix(color, Colors.WHITE, 0.4f), 0.8f);
        }
    }

    private void drawLeaving(int pilot) {
        float left = (float) pilots.whereabouts.leavingTicks[pilot]
                / Ticks.of(delve.spec.party().leaveSeconds());
        float x = Units.tiles(pilots.x[pilot]);
        float y = Units.tiles(pilots.y[pilot]);
        scene.ring(x, y, 0.6f + 1.4f * left, 0.1f, Hues.HUB.glow(), 0.9f);
        scene.sector(x, y, 1, -TURN_RADIANS / 4, TURN_RADIANS * (1 - left), Hues.HUB.glow(), 0.7f);
    }
}
