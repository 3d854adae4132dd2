package dev.rowlock.dungeon.height;

import static dev.rowlock.dungeon.land.Land.LEDGE;
import static dev.rowlock.dungeon.land.Land.STEP;
import static dev.rowlock.dungeon.land.Land.STOREY;

import dev.rowlock.dungeon.floor.Quarry;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;

/** Halls with galleries, bridges and towers. What is tall stands in the north, where it hides nothing from the camera. */
public final class Storeys extends Halls {
    Storeys(Land land) {
        super("storeys", land);
    }

    @Override
    public void dig(Quarry quarry, Rooms rooms, int room) {
        quarry.dig(rooms.left[room], rooms.top[room], Site.SIDE, Site.SIDE);
    }

    @Override
    public void furnish(Quarry quarry, Rooms rooms, int room) {
        RandomStream random = quarry.random;
        site.begin(rooms, room, random.chance(Fixed.HALF), false, false);
        switch (random.below(4)) {
            case 0 -> gallery();
            case 1 -> bridge();
            case 2 -> balcony();
            default -> tower();
        }
        furnishCorner(random);
        site.mirrorX();
        furnishCorner(random);
    }

    /** A walk along the north wall, from a ramp to a terrace with a pad. */
    private void gallery() {
        site.box(0, 3, 3, 7).ramp(0, 0, -1);
        site.box(0, 0, 3, 3).raise(STOREY);
        site.box(3, 0, 13, 3).platform(STOREY);
        site.box(13, 0, 18, 5).raise(STOREY);
        site.pad(15, 5, 0);
    }

    /** Two ramps that stand free, and a span over the lane between them. */
    private void bridge() {
        site.box(2, 3, 6, 6).ramp(0, 1, 0);
        site.box(6, 2, 12, 7).platform(STOREY);
        site.box(12, 3, 16, 6).ramp(0, -1, 0);
    }

    /** Two storeys, of which a pad reaches the upper at one throw. */
    private void balcony() {
        climbTwoStoreys();
        site.box(2, 2, 11, 5).platform(STOREY);
        site.box(6, 0, 14, 3).platform(2 * STOREY);
        site.box(14, 0, 18, 4).raise(2 * STOREY);
        site.pad(16, 4, 0);
    }

    /** Three storeys, one over another, with a stair of pads at the far end. */
    private void tower() {
        climbTwoStoreys();
        site.box(2, 2, 16, 5).platform(STOREY);
        site.box(6, 0, 12, 4).platform(2 * STOREY);
        site.box(12, 0, 16, 2).ramp(2 * STOREY, 1, 0);
        site.box(16, 0, 18, 5).raise(3 * STOREY);
        site.box(9, 2, 16, 4).platform(3 * STOREY);
        site.box(16, 5, 18, 7).raise(STOREY);
        site.pad(17, 5, STOREY);
        site.pad(15, 6, 0);
    }

    private void climbTwoStoreys() {
        site.box(2, 5, 6, 7).ramp(0, -1, 0);
        site.box(0, 0, 2, 7).raise(STOREY);
        site.box(2, 0, 6, 2).ramp(STOREY, 1, 0);
    }

    private void furnishCorner(RandomStream random) {
        int size = random.between(3, 5);
        switch (random.below(4)) {
            case 0 -> site.box(0, Site.SIDE - size, size + 1, Site.SIDE).raise(LEDGE);
            case 1 -> site.box(3, 12, size + 2, 15).raise(LEDGE);
            case 2 -> {
                site.box(0, 12, 6, Site.SIDE).raise(STEP);
                site.box(0, 14, 4, Site.SIDE).raise(2 * STEP);
            }
            default -> {}
        }
    }
}
