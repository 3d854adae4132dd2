package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Draws the shots in flight, each in its pilot's colour and in the shape of its behaviour. */
final class ShotFigures {
    private static final float THINNING = 0.75f;
    private static final int MODELS = 512;
    private static final int STEEL = 0xE6ECF8;
    private static final float LOB_HEIGHT = 2.2f;

    /** Each is one tile in radius, and is scaled to its shot. */
    private static final Model DISC = new ModelBuilder()
            .add(Part.of(Outline.star(6, 1.35, 0.8), 1.2, 1.4)
                    .colored(STEEL)
                    .glowing(0.5)
                    .spinning(4))
            .add(Part.of(Outline.polygon(12, 0.7), 1.4, 1.55).glowing(1))
            .add(Part.of(Outline.polygon(12, 0.36), 1.55, 1.6).colored(0x1A1E30))
            .build('*');

    private static final Model KNIFE = new ModelBuilder()
            .add(Part.of(Outline.rectangle(2, 0.6).moved(-2, 0), 4, 4.4).glowing(1))
            .add(Part.of(Outline.of(3.2, 0, 0, 0.75, -1, 0.45, -1, -0.45, 0, -0.75), 4, 4.5)
                    .tapered(0.5)
                    .colored(STEEL)
                    .glowing(0.8))
            .add(Part.of(Outline.rectangle(0.45, 2).moved(-1, 0), 4, 4.6).glowing(1))
            .build('-');

    private static final Model SHELL = new ModelBuilder()
            .add(Part.of(Outline.polygon(8, 1.3), 0, 1.4).tapered(0.8).colored(0x3A4058))
            .add(Part.of(Outline.star(4, 1.5, 0.5), 1.4, 1.9)
                    .tapered(0.5)
                    .glowing(1)
                    .spinning(2))
            .build('o');

    private final Scene scene;
    private final Shots shots;
    private final Guns guns;
    private final Land land;
    private final Batch<Glow> streaks;
    private final Batch<Glow> orbs;
    private final Batch<Model> discs;
    private final Batch<Model> knives;
    private final Batch<Model> shells;

    ShotFigures(Arsenal arsenal, Land land, Scene scene) {
        this.land = land;
        this.scene = scene;
        shots = arsenal.shots;
        guns = arsenal.guns;
        streaks = scene.declare(new Glow('\'', 3.5f, false), shots.capacity()).showing("shots");
        orbs = scene.declare(new Glow('O', 1, false), MODELS).showing("shots");
        discs = scene.declare(DISC, MODELS).showing("shots");
        knives = scene.declare(KNIFE, MODELS).showing("shots");
        shells = scene.declare(SHELL, MODELS).showing("shots");
    }

    /** A pilot's colour, which turns towards gold once their weapons have evolved. */
    static int colorOf(Guns guns, int gun) {
        int color = Colors.ofPilot(Guns.pilotOf(gun));
        return guns.isEvolved(gun) ? Colors.mix(color, Palette.GOLD, 0.55f) : color;
    }

    void draw() {
        for (int shot = 0; shot < shots.size(); shot++) {
            Behaviour behaviour = shots.behaviour(shot);
            int color = colorOf(guns, shots.gun(shot));
            if (behaviour instanceof Behaviour.Chakram) {
                add(discs, shot, 1, color);
            } else if (behaviour instanceof Behaviour.Knife) {
                add(knives, shot, 1, color);
            } else if (behaviour instanceof Behaviour.Orb) {
                var orb = add(orbs, shot, THINNING, color);
                scene.ring(orb.x(), orb.y(), 1.7f * Units.tiles(shots.radius[shot]), 0.04f, color, 0.6f)
                        .at(orb.elevation());
            } else if (behaviour instanceof Behaviour.Lob lob) {
                drawShell(shot, lob, color);
            } else {
                add(streaks, shot, THINNING, color);
            }
        }
    }

    private void drawShell(int shot, Behaviour.Lob lob, int color) {
        int ticksLeft = shots.ticksLeft[shot];
        float progress = (float) shots.ageTicks[shot] / (shots.ageTicks[shot] + ticksLeft);
        int endX = shots.x[shot] + shots.vx[shot] * ticksLeft;
        int endY = shots.y[shot] + shots.vy[shot] * ticksLeft;
        int endZ = shots.z[shot] + shots.vz[shot] * ticksLeft;
        int landingZ = land.footing(endX, endY, endZ);
        float arc = Fixed.ONE * 4 * LOB_HEIGHT * progress * (1 - progress) + (landingZ - endZ) * progress * progress;
        add(shells, shot, 1, color).at(shots.z[shot] + (int) arc);
        scene.ring(
                        Units.tiles(endX),
                        Units.tiles(endY),
                        Units.tiles(lob.blastRadius()),
                        0.04f,
                        color,
                        0.15f + 0.3f * progress)
                .at(Units.tiles(landingZ));
    }

    private <S> Batch<S>.Instance add(Batch<S> batch, int shot, float scale, int color) {
        return batch.add(shots.id[shot], shots.x[shot], shots.y[shot])
                .at(shots.z[shot])
                .facing(shots.heading(shot))
                .scale(Units.tiles(shots.radius[shot]) * scale)
                .tint(color)
                .row(shot);
    }
}
