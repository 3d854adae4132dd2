package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.state.Table;
import java.util.EnumMap;
import java.util.List;

/** Draws the items on the floor, and names the nearest to each pilot who is followed. */
final class GroundFigures {
    private static final long NAMED_WITHIN_SQUARED = Fixed.square(Fixed.of(3));

    private final World world;
    private final Ground ground;
    private final Scene scene;
    private final List<ItemFace> faces;
    private final List<Batch<Model>> batchByKind;

    GroundFigures(World world, Scene scene, List<ItemFace> faces) {
        this.world = world;
        this.scene = scene;
        this.faces = faces;
        ground = world.loot().ground;
        var batches = new EnumMap<ItemShape, Batch<Model>>(ItemShape.class);
        batchByKind = faces.stream()
                .map(face -> batches.computeIfAbsent(
                        face.shape(),
                        shape -> scene.declare(shape.model(), ground.capacity()).showing("ground")))
                .toList();
    }

    void draw() {
        for (int row = 0; row < ground.capacity(); row++) {
            if (isConsumable(row)) {
                draw(row, faces.get(ground.kind[row]));
            }
        }
        for (int i = 0; i < scene.views().size(); i++) {
            int pilot = scene.views().get(i).pilot();
            int row = world.pilots().isAlive(pilot) ? nearestTo(pilot) : Table.NO_ROW;
            if (row != Table.NO_ROW) {
                name(row, pilot);
            }
        }
    }

    private void draw(int row, ItemFace face) {
        int owner = ground.owner[row];
        boolean isForOthers = owner != Pilots.NOBODY && scene.viewOf(owner) == null;
        var figure = batchByKind
                .get(ground.kind[row])
                .add(ground.serial[row], ground.x[row], ground.y[row])
                .tint(isForOthers ? Palette.EMPTY : face.color())
                .row(row);
        if (owner != Pilots.NOBODY) {
            scene.ring(figure.x(), figure.y(), 0.62f, 0.08f, Colors.ofPilot(owner), isForOthers ? 0.35f : 0.9f);
        } else if (face.shape() != ItemShape.GLOBE) {
            float breath = (float) Math.sin(2.5 * scene.seconds() + ground.serial[row]);
            scene.ring(figure.x(), figure.y(), 0.5f + 0.04f * breath, 0.04f, face.color(), 0.55f);
        }
        if (face.shape() == ItemShape.TROPHY && !isForOthers) {
            scene.light(figure.x(), figure.y(), 3, Palette.GOLD, 0.5f);
        }
    }

    private boolean isConsumable(int row) {
        return ground.holds(row) && !world.loot().items.spec(ground, row).isGear();
    }

    private int nearestTo(int pilot) {
        int nearest = Table.NO_ROW;
        long least = NAMED_WITHIN_SQUARED;
        for (int row = 0; row < ground.capacity(); row++) {
            if (isConsumable(row) && faces.get(ground.kind[row]).shape() != ItemShape.GLOBE) {
                long distance = world.pilots().distanceSquared(pilot, ground.x[row], ground.y[row]);
                nearest = distance < least ? row : nearest;
                least = Math.min(least, distance);
            }
        }
        return nearest;
    }

    private void name(int row, int pilot) {
        ItemFace face = faces.get(ground.kind[row]);
        StringBuilder text = scene.label(
                        Units.tiles(ground.x[row]), Units.tiles(ground.y[row]), 1.2f, TextSize.SMALL, face.color())
                .text()
                .append(face.name());
        if (ground.owner[row] != Pilots.NOBODY && ground.owner[row] != pilot) {
            world.roster().appendName(ground.owner[row], text.append(", for "));
        } else if (!world.loot().slots.hasRoom(pilot)) {
            text.append(" (no room)");
        }
    }
}
