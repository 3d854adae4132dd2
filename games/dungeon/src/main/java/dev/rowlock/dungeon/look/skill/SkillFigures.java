package dev.rowlock.dungeon.look.skill;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.SkillSlots;
import dev.rowlock.dungeon.skill.SkillSpec;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Draws raised blocks, and the areas of the skills in progress. */
final class SkillFigures {
    private static final int ROWS = Pilots.SEATS * SkillSlots.PER_PILOT;
    private static final int FALL_PER_TICK = Fixed.ratio(1, 4);

    // Each is one unit in radius, and is scaled to its area.
    private static final Model BLADES = new ModelBuilder()
            .around(
                    4,
                    plate(Outline.of(0.5, -0.03, 0.8, -0.07, 1, 0.14, 0.78, 0.04, 0.5, 0.03), 0.12, 0.14)
                            .glowing(0.7)
                            .spinning(2))
            .build('%');
    private static final Model PALISADE = new ModelBuilder()
            .around(
                    12,
                    plate(Outline.rectangle(0.04, 0.3).moved(0.98, 0), 0.04, 0.34)
                            .glowing(0.8)
                            .spinning(0.25))
            .build('#');
    private static final Model THORNS = new ModelBuilder()
            .around(
                    10,
                    Part.of(polygon(4, 0.06).moved(0.96, 0), 0, 0.26).tapered(0).glowing(0.7))
            .add(Part.of(star(10, 0.96, 0.05), 0.005, 0.012).glowing(0.5).spinning(0.1))
            .build('*');
    private static final Model COMET = new ModelBuilder()
            .add(Part.of(star(6, 0.26, 0.2), 0, 0.22).tapered(0.8).glowing(0.9).spinning(1.5))
            .add(Part.of(polygon(5, 0.19), 0.22, 0.9).tapered(0).glowing(1))
            .build('@');
    private static final Model SHIELD = new ModelBuilder()
            .add(plate(Outline.rectangle(0.12, 0.62).moved(1, 0), 0.15, 1.15).glowing(0.7))
            .pair(plate(Outline.rectangle(0.12, 0.56).moved(1, 0).turned(0.105), 0.2, 1)
                    .glowing(0.7))
            .pair(plate(Outline.rectangle(0.12, 0.46).moved(1, 0).turned(0.198), 0.25, 0.8)
                    .glowing(0.7))
            .build(')');

    private final Pilots pilots;
    private final Classes classes;
    private final SkillSlots slots;
    private final Scene scene;
    private final List<SkillFace> faces;
    private final Batch<Model> blades;
    private final Batch<Model> palisades;
    private final Batch<Model> thorns;
    private final Batch<Model> comets;
    private final Batch<Model> shields;

    SkillFigures(World world, Scene scene, List<SkillFace> faces) {
        pilots = world.pilots();
        classes = world.classes();
        slots = classes.slots;
        this.scene = scene;
        this.faces = faces;
        blades = scene.declare(BLADES, ROWS);
        palisades = scene.declare(PALISADE, ROWS);
        thorns = scene.declare(THORNS, ROWS);
        comets = scene.declare(COMET, ROWS);
        shields = scene.declare(SHIELD, Pilots.SEATS);
    }

    void draw() {
        for (int row = 0; row < ROWS; row++) {
            SkillSpec spec = classes.skills.get(slots.skill[row]);
            if (slots.pulsesLeft[row] > 0 && spec.radius() > 0 && pilots.isAlive(SkillSlots.pilotOf(row))) {
                drawArea(row, spec, faces.get(slots.skill[row]).color());
            }
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (classes.blocks.isRaised(pilot)) {
                drawShield(pilot, classes.blocks.perfectTicks[pilot] > 0);
            }
        }
    }

    private void drawArea(int row, SkillSpec spec, int color) {
        boolean isComing = spec.rhythm().afterSeconds() > 0
                && slots.pulsesLeft[row] == spec.rhythm().count();
        float radius = Units.tiles(spec.radius());
        var figure = (isComing ? comets : batchFor(spec))
                .add(row, slots.x[row], slots.y[row])
                .at(slots.z[row])
                .scale(radius)
                .tint(color);
        float x = figure.x();
        float y = figure.y();
        float z = Units.tiles(slots.z[row]);
        if (isComing) {
            figure.at(slots.z[row] + Math.min(slots.waitTicks[row], Ticks.PER_SECOND) * FALL_PER_TICK);
            float filled = radius
                    * (1
                            - (float) slots.waitTicks[row]
                                    / Math.max(Ticks.of(spec.rhythm().afterSeconds()), 1));
            scene.ring(x, y, filled, filled, color, 0.15f).at(z);
        }
        scene.ring(x, y, radius, radius, color, 0.06f).at(z);
        scene.ring(x, y, radius, 0.06f, color, 0.5f).at(z);
        scene.light(x, y, 1.5f * radius, color, 0.3f);
    }

    private Batch<Model> batchFor(SkillSpec spec) {
        if (spec.web().isPresent()) {
            return thorns;
        }
        return spec.blast().isPresent() ? blades : palisades;
    }

    private void drawShield(int pilot, boolean isPerfect) {
        float radius = Units.tiles(classes.blocks.spec.radius());
        var figure = shields.add(pilot, pilots.x[pilot], pilots.y[pilot])
                .at(pilots.z[pilot])
                .facing(pilots.aim[pilot])
                .scale(radius)
                .tint(isPerfect ? SkillFace.GUARD : Colors.mix(Colors.ofPilot(pilot), Palette.EMPTY, 0.5f));
        if (isPerfect) {
            scene.ring(figure.x(), figure.y(), 1.3f * radius, 0.25f, SkillFace.GUARD, 0.6f)
                    .at(figure.elevation());
        }
    }
}
