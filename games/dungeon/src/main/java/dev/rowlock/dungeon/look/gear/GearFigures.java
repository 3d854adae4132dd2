package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.loot.Finds;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Draws the gear on the floor under its beams, and names every prize and the nearest other piece. */
final class GearFigures {

    /** Spreads the ways that pieces lie. */
    private static final int GOLDEN_ANGLE = 25_033;

    private final Gear gear;
    private final Ground ground;
    private final Scene scene;
    private final Finds finds;
    private final Appraiser appraiser;
    private final Map<GearSlot, Batch<Model>> bodies = new EnumMap<>(GearSlot.class);
    private final Map<Lustre, Batch<Model>> beams = new EnumMap<>(Lustre.class);
    private final int[] nearest = new int[Pilots.SEATS];
    /** The rows that have been named in this frame. */
    private final int[] named;

    private int namedCount;

    GearFigures(World world, Gear gear, Scene scene, Appraiser appraiser) {

        this.gear = gear;
        this.scene = scene;
        this.appraiser = appraiser;
        ground = world.loot().ground;
        finds = new Finds(world, scene, this::isGear);
        named = new int[ground.capacity()];
        for (Lustre lustre : Lustre.ALL) {
            if (lustre.beamTiles > 0) {
                beams.put(lustre, scene.declare(GearModels.beam(lustre), ground.capacity()));
            }
        }
        for (GearSlot slot : GearSlot.values()) {
            bodies.put(
                    slot, scene.declare(GearModels.of(slot), ground.capacity()).showing("ground"));
        }
    }

    void draw() {
        Arrays.fill(nearest, Table.NO_ROW);
        for (int i = 0; i < scene.views().size(); i++) {
            int pilot = scene.views().get(i).pilot();
            nearest[pilot] = finds.nearestTo(pilot);
        }
        namedCount = 0;
        for (int row = 0; row < ground.capacity(); row++) {
            if (isGear(row)) {
                draw(row);
            }
        }
    }

    private void draw(int row) {
        Lustre lustre = Lustre.of(ground, row);

        int serial = ground.serial[row];
        boolean isForOthers = finds.isForOthers(row);
        var figure = Objects.requireNonNull(
                        bodies.get(gear.pieces.spec(ground.kind[row]).slot()))
                .add(serial, ground.x[row], ground.y[row])
                .facing(Fixed.wrapAngle(serial * GOLDEN_ANGLE))
                .tint(isForOthers ? Palette.EMPTY : lustre.color)
                .row(row);
        float x = figure.x();
        float y = figure.y();
        finds.ringOwner(row, x, y);
        Batch<Model> beam = beams.get(lustre);
        if (beam != null && !isForOthers) {
            beam.add(serial, ground.x[row], ground.y[row]).tint(lustre.color);
            scene.ring(x, y, 0.5f, 0.5f, lustre.color, 0.18f);
        }
        boolean shines = lustre.isPrize() && !isForOthers;
        if (shines) {
            scene.light(x, y, 3.5f, lustre.color, 0.6f);
        }
        int reader = readerOf(row);
        if (shines || reader != Pilots.NOBODY) {
            StringBuilder text = scene.label(
                            x, y, claimLabelHeight(row), TextSize.SMALL, Colors.mix(lustre.color, Colors.WHITE, 0.35f))
                    .text();
            appraiser.appendName(text, ground, row);
            if (reader != Pilots.NOBODY) {
                remark(text, row, reader);
            }
        }
    }

    private void remark(StringBuilder text, int row, int pilot) {
        if (!finds.appendObstacle(text, row, pilot, gear.backpack.hasRoom(pilot))
                && gear.outfit.isUpgrade(pilot, ground, row)) {
            text.append(" (upgrade)");
        }
    }

    /** Names in a heap climb above one another. */
    private float claimLabelHeight(int row) {
        int below = 0;
        for (int i = 0; i < namedCount; i++) {
            long distance = Fixed.lengthSquared(ground.x[row] - ground.x[named[i]], ground.y[row] - ground.y[named[i]]);
            below += distance < Finds.NAMED_WITHIN_SQUARED ? 1 : 0;
        }
        named[namedCount++] = row;
        return 1.1f + 0.8f * below;
    }

    /** The first pilot followed here to whom a piece is the nearest. */
    private int readerOf(int row) {
        for (int pilot = 0; pilot < nearest.length; pilot++) {
            if (nearest[pilot] == row) {
                return pilot;
            }
        }
        return Pilots.NOBODY;
    }

    private boolean isGear(int row) {
        return ground.holds(row) && gear.pieces.isGear(ground.kind[row]);
    }
}
