package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Draws the pilots with their lights and names, and points those who are followed at distant friends and bosses. */
final class PilotFigures {
    private static final Burst DASH_TRAIL = new Burst(3, 1.2f, 0.4f, 0.13f);
    private static final long DISTANT_SQUARED = Fixed.square(Fixed.of(10));
    private static final int MAX_POINTERS = 128;
    private static final int POINTER_DISTANCE = Fixed.ratio(3, 2);

    private final World world;
    private final Pilots pilots;
    private final Scene scene;
    private final List<Batch<Model>> shipsByHull;
    private final Batch<Model> wrecks;
    private final Batch<Model> pointers;
    private final float[] drawnX = new float[Pilots.SEATS];
    private final float[] drawnY = new float[Pilots.SEATS];
    private final float[] drawnZ = new float[Pilots.SEATS];
    private final int[] trailedDashTicks = new int[Pilots.SEATS];

    PilotFigures(World world, Scene scene) {
        this.world = world;
        this.scene = scene;
        pilots = world.pilots();
        wrecks = scene.declare(Ships.WRECK, Pilots.SEATS).showing("pilots");
        pointers = scene.declare(Ships.POINTER, MAX_POINTERS);
        shipsByHull = world.hulls().fleet.kinds.ids().stream()
                .map(hull -> scene.declare(Ships.of(hull), Pilots.SEATS).showing("pilots"))
                .toList();
    }

    float drawnX(int pilot) {
        return drawnX[pilot];
    }

    float drawnY(int pilot) {
        return drawnY[pilot];
    }

    /** The elevation of what a pilot stands on or is over. */
    float drawnFooting(int pilot) {
        return scene.terrain().surfaceUnder(drawnX[pilot], drawnY[pilot], drawnZ[pilot] + Units.tiles(Land.STEP));
    }

    float drawnZ(int pilot) {
        return drawnZ[pilot];
    }

    void draw() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isOnStage(pilot)) {
                drawBody(pilot);
            }
            if (pilots.isAlive(pilot)) {
                drawAura(pilot);
                leaveTrail(pilot);
            }
            if (pilots.isAlive(pilot) && scene.viewOf(pilot) != null) {
                drawPointers(pilot);
            }
        }
    }

    private void drawBody(int pilot) {
        boolean isAlive = pilots.isAlive(pilot);
        int color = Colors.mix(Colors.ofPilot(pilot), Palette.EMPTY, isAlive ? 0 : 0.6f);
        var figure = (isAlive ? shipsByHull.get(world.hulls().fleet.hull[pilot]) : wrecks)
                .add(pilot, pilots.x[pilot], pilots.y[pilot])
                .at(pilots.z[pilot])
                .facing(pilots.aim[pilot])
                .scale(Units.tiles(pilots.spec.drawnRadius()))
                .tint(color)
                .row(pilot);
        drawnX[pilot] = figure.x();
        drawnY[pilot] = figure.y();
        drawnZ[pilot] = figure.elevation();
        if (world.roster().presentCount() > 1) {
            world.roster()
                    .appendName(
                            pilot,
                            scene.label(figure.x(), figure.y(), 1.1f, TextSize.SMALL, color)
                                    .at(figure.elevation())
                                    .text());
        }
    }

    private void drawAura(int pilot) {
        int color = Colors.ofPilot(pilot);
        float x = drawnX[pilot];
        float y = drawnY[pilot];
        float radius = 1.7f * Units.tiles(pilots.spec.drawnRadius());
        // Lights add up, and a party keeps close together.
        float brightness = 0.45f / (float) Math.sqrt(pilots.livingCount());
        scene.light(x, y, 7, Colors.mix(color, Colors.WHITE, 0.45f), brightness);
        scene.ring(x, y, radius, 0.05f, color, pilots.dashCooldownTicks[pilot] == 0 ? 0.7f : 0.15f)
                .at(drawnFooting(pilot));
        if (pilots.graceTicks[pilot] > 0) {
            scene.ring(x, y, 1.3f * radius, 1.3f * radius, color, Math.min(pilots.graceTicks[pilot] / 100f, 0.3f))
                    .at(drawnFooting(pilot));
        }
    }

    private void leaveTrail(int pilot) {
        if (pilots.dashTicks[pilot] > 0 && pilots.dashTicks[pilot] != trailedDashTicks[pilot]) {
            scene.effects()
                    .at(pilots.z[pilot])
                    .burst(DASH_TRAIL, pilots.x[pilot], pilots.y[pilot], Colors.ofPilot(pilot));
        }
        trailedDashTicks[pilot] = pilots.dashTicks[pilot];
    }

    private void drawPointers(int pilot) {
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (pilots.isAlive(friend)) {
                point(pilot, -1 - friend, pilots.x[friend], pilots.y[friend], Colors.ofPilot(friend));
            }
        }
        Enemies enemies = world.enemies();
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.boss[enemy] != 0) {
                point(pilot, enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], Palette.DANGER);
            }
        }
    }

    private void point(int pilot, int targetId, int targetX, int targetY, int color) {
        if (pilots.distanceSquared(pilot, targetX, targetY) > DISTANT_SQUARED) {
            int bearing = Fixed.atan2(targetY - pilots.y[pilot], targetX - pilots.x[pilot]);
            int x = pilots.x[pilot] + Polar.x(bearing, POINTER_DISTANCE);
            int y = pilots.y[pilot] + Polar.y(bearing, POINTER_DISTANCE);
            pointers.add(targetId * Pilots.SEATS + pilot, x, y)
                    .at(pilots.z[pilot])
                    .facing(bearing)
                    .tint(color);
        }
    }
}
