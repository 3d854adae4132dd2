package dev.rowlock.dungeon.look;

import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.space.TileMap;

/** Floats a glowing crystal over each pillar, to light the arena. */
final class Beacons {
    private static final int CAPACITY = 256;

    private static final float LIGHT_TILES = 6;

    private final TileMap map;
    private final Scene scene;
    private final Batch<Model> batch;
    private final int[] x = new int[CAPACITY];
    private final int[] y = new int[CAPACITY];
    private int count;
    private int color;

    Beacons(TileMap map, Scene scene) {
        this.map = map;
        this.scene = scene;
        batch = scene.declare(Hulls.BEACON, CAPACITY);
    }

    void placeOnPillars(int newColor) {
        color = newColor;
        TileFlag walls = map.walls();
        count = 0;
        for (int top = 1; top < map.height() - 1; top++) {
            for (int left = 1; left < map.width() - 1 && count < CAPACITY; left++) {
                if (walls.get(left, top) && !walls.get(left - 1, top) && !walls.get(left, top - 1)) {
                    x[count] = Fixed.of(left) + Fixed.HALF * wallLength(left, top, 1, 0);
                    y[count++] = Fixed.of(top) + Fixed.HALF * wallLength(left, top, 0, 1);
                }
            }
        }
    }

    void draw() {
        for (int i = 0; i < count; i++) {
            var beacon = batch.add(i, x[i], y[i]).facing(i * Fixed.TURN / 7).tint(color);
            if (isInSight(beacon.x(), beacon.y())) {
                float waver = 0.05f * (float) Math.sin(3 * scene.seconds() + 2 * i);
                scene.light(beacon.x(), beacon.y(), LIGHT_TILES, color, 0.4f + waver);
            }
        }
    }

    /** Whether some camera was near in the last frame. A large arena has more beacons than a scene has lights. */
    private boolean isInSight(float beaconX, float beaconY) {
        boolean isNear = scene.isCut();
        for (int i = 0; i < scene.views().size(); i++) {
            var camera = scene.views().get(i).camera();
            isNear |= Math.abs(beaconX - camera.x()) < 1.5f * camera.width()
                    && Math.abs(beaconY - camera.y()) < camera.height();
        }
        return isNear;
    }

    private int wallLength(int left, int top, int stepX, int stepY) {
        int length = 1;
        int limit = stepX * (map.width() - left) + stepY * (map.height() - top);
        while (length < limit && map.walls().get(left + stepX * length, top + stepY * length)) {
            length++;
        }
        return length;
    }
}
