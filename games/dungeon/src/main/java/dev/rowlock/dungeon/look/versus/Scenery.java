package dev.rowlock.dungeon.look.versus;

import dev.rowlock.dungeon.look.mode.Props;
import dev.rowlock.dungeon.look.mode.Stone;
import dev.rowlock.dungeon.versus.Point;
import dev.rowlock.dungeon.versus.Supplies;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.space.TileFlag;
import java.util.List;

/** Dresses the map in sandstone with beacons along its walls, and marks its spawns and its supplies. */
final class Scenery {
    private static final Stone STONE = Stone.dressed(0x37323C, 0x66584E, 0xFFB454);
    private static final float INLAY_RADIUS = 8.5f;
    private static final int BEACON_GAP = 10;

    private final World world;
    private final Versus versus;
    private final Scene scene;
    private final Props beacons;
    private int dressedStage = -1;

    Scenery(World world, Versus versus, Scene scene) {
        this.world = world;
        this.versus = versus;
        this.scene = scene;
        beacons = new Props(scene, Props.BEACON, 8, 0.4f);
    }

    /** Comes first in a frame, since a new round is a cut. */
    void drawMap() {
        if (world.stage().number.get() == dressedStage) {
            return;
        }
        dressedStage = world.stage().number.get();
        scene.cut();
        beacons.clear();
        int side = world.map().width();
        TileFlag walls = world.map().walls();
        scene.terrain().reset(side, side, TileStyle.FLOOR);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double fromMiddle = Math.hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
                scene.terrain().set(x, y, STONE.styleAt(walls, x, y, Math.abs(fromMiddle - INLAY_RADIUS) < 0.6));
                if (walls.get(x, y) && isOnBeaconLine(x, side) && isOnBeaconLine(y, side)) {
                    beacons.place(Fixed.of(x) + Fixed.HALF, Fixed.of(y) + Fixed.HALF, STONE.glow());
                }
            }
        }
    }

    void drawFittings() {
        List<Point> spawns = versus.grounds.spawns;
        for (int i = 0; i < spawns.size(); i++) {
            ring(spawns.get(i), 0.75f, 0.05f, Colors.WHITE, 0.2f);
        }
        List<Supplies.Site> sites = versus.supplies.sites();
        for (int i = 0; i < sites.size(); i++) {
            Supplies.Site site = sites.get(i);
            ring(site.point(), 0.62f, 0.05f, STONE.glow(), 0.55f);
            // A disc fills the ring as the item comes due.
            float due = 0.55f * (1 - (float) versus.supplies.waitTicks[i] / site.periodTicks());
            ring(site.point(), due, due, STONE.glow(), 0.16f);
        }
        beacons.draw();
    }

    private void ring(Point point, float radius, float thickness, int color, float opacity) {
        scene.ring(Units.tiles(point.x()), Units.tiles(point.y()), radius, thickness, color, opacity);
    }

    private static boolean isOnBeaconLine(int tile, int side) {
        return Math.min(tile, side - 1 - tile) % BEACON_GAP == 0;
    }
}
