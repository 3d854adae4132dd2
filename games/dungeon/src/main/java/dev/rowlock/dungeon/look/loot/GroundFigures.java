package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.state.Table;
import java.util.EnumMap;
import java.util.List;

/** Draws the items on the floor, and names the nearest to each pilot who is followed. */
final class GroundFigures {

    private final World world;
    private final Ground ground;
    private final Scene scene;
    private final Finds finds;
    private final List<ItemFace> faces;
    private final List<Batch<Model>> batchByKind;

    GroundFigures(World world, Scene scene, List<ItemFace> faces) {
        this.world = world;
        this.scene = scene;
        this.faces = faces;
        ground = world.loot().ground;
        finds = new Finds(world, scene, this::isNamed);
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
            int row = finds.nearestTo(pilot);
            if (row != Table.NO_ROW) {
                name(row, pilot);
            }
        }
    }

    private void draw(int row, ItemFace face) {
        boolean isForOthers = finds.isForOthers(row);
        var figure = batchByKind
                .get(ground.kind[row])
                .add(ground.serial[row], ground.x[row], ground.y[row])
                .tint(isForOthers ? Palette.EMPTY : face.color())
                .row(row);
        if (!finds.ringOwner(row, figure.x(), figure.y()) && face.shape() != ItemShape.GLOBE) {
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

    private boolean isNamed(int row) {
        return isConsumable(row) && faces.get(ground.kind[row]).shape() != ItemShape.GLOBE;
    }

    private void name(int row, int pilot) {
        ItemFace face = faces.get(ground.kind[row]);
        StringBuilder text = scene.label(
                        Units.tiles(ground.x[row]), Units.tiles(ground.y[row]), 1.2f, TextSize.SMALL, face.color())
                .text()
                .append(face.name());
        finds.appendObstacle(text, row, pilot, world.loot().slots.hasRoom(pilot));
    }
}
