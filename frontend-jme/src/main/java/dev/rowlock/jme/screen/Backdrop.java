package dev.rowlock.jme.screen;

import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;

/** The scene behind the menus, which belongs to no game: a beacon that spins out a slow spiral of lights. */
final class Backdrop implements Presenter {
    private static final int TILES = 64;
    private static final float CENTRE = 32.5f;
    private static final int ARMS = 6;
    private static final int BEADS = 22;
    private static final int ROSE = 0xFF4D8D;
    private static final int AMBER = 0xFFB347;
    private static final int TEAL = 0x4FE3D0;
    private static final TileStyle CRACKED = new TileStyle(' ', 0x232842, 0, Texture.CRACKED, 0x171A2E);
    private static final TileStyle RUNE = new TileStyle(' ', 0x232842, 0, Texture.RUNE, 0x2FA89C);
    private static final Model BEACON = new Model(
            '*',
            Part.of(Outline.polygon(8, 1.5), 0, 0.25).tapered(0.85).colored(0x3A4266),
            Part.of(Outline.star(6, 1.25, 0.6), 0.3, 0.55)
                    .tapered(0.7)
                    .colored(0x8893C4)
                    .spinning(-0.04),
            Part.of(Outline.polygon(6, 0.55), 0.55, 2.1)
                    .tapered(0)
                    .glowing(0.55)
                    .spinning(0.07));

    private final Scene scene;
    private final Batch<Model> beacon;
    private final Batch<Glow> beads;

    Backdrop(Scene scene) {
        this.scene = scene;
        beacon = scene.declare(BEACON, 1);
        beads = scene.declare(new Glow('*', 1, true), ARMS * BEADS);
        scene.terrain().reset(TILES, TILES, TileStyle.FLOOR);
        for (int y = 0; y < TILES; y++) {
            for (int x = 0; x < TILES; x++) {
                scene.terrain().set(x, y, tile(Math.abs(x - TILES / 2), Math.abs(y - TILES / 2), x * 7 + y * y));
            }
        }
    }

    @Override
    public void draw() {
        beacon.add(0, fixed(CENTRE), fixed(CENTRE)).tint(TEAL);
        scene.light(CENTRE, CENTRE, 7, TEAL, 0.8f);
        scene.ring(CENTRE, CENTRE, 2, 0.06f, TEAL, 0.6f);
        for (int arm = 0; arm < ARMS; arm++) {
            for (int bead = 0; bead < BEADS; bead++) {
                float age = (float) ((bead / (double) BEADS + scene.seconds() / 26) % 1);
                double angle = 2 * Math.PI * arm / ARMS + scene.seconds() * 0.06 - 2.6 * age;
                float x = CENTRE + (2 + 10 * age) * (float) Math.cos(angle);
                float y = CENTRE + (2 + 10 * age) * (float) Math.sin(angle);
                int color = Colors.mix(AMBER, ROSE, Math.min(1, 2 * age));
                float radius = 0.17f * Math.min(1, Math.min(14 * age, 4 * (1 - age)));
                beads.add(arm * BEADS + bead, fixed(x), fixed(y)).scale(radius).tint(color);
            }
        }
        for (int corner = 0; corner < 4; corner++) {
            scene.light(CENTRE + (corner % 2 == 0 ? -7 : 7), CENTRE + (corner < 2 ? -4 : 5), 7, ROSE, 0.4f);
        }
    }

    @Override
    public void compose(View view) {
        float sway = (float) Math.sin(scene.seconds() * 0.13);
        view.camera().lookAt(CENTRE - 6.5f + 0.4f * sway, CENTRE - 0.3f * sway, 24, 15);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}

    private static TileStyle tile(int across, int down, int scatter) {
        if ((across % 8 == 5 || across % 8 == 6) && down % 8 == 5) {
            return TileStyle.WALL;
        }
        if (across + down == 3 && across * down == 0) {
            return RUNE;
        }
        return scatter % 11 == 0 ? CRACKED : TileStyle.FLOOR;
    }

    private static int fixed(float tiles) {
        return Math.round(tiles * Fixed.ONE);
    }
}
