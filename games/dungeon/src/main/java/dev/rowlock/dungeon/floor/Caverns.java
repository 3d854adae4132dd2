package dev.rowlock.dungeon.floor;

import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;

/** Lobed hollows with scattered rocks, joined by winding tunnels. */
public final class Caverns implements FloorStyle {
    /** What content calls the style. */
    public static final String ID = "caverns";

    private static final int LOBES = 7;
    private static final int DISCS_PER_LOBE = 4;
    private static final int ROCKS_TRIED = 10;

    /** Holds nothing. */
    public Caverns() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int meander() {
        return 2;
    }

    @Override
    public void dig(Quarry quarry, Rooms rooms, int room) {
        int x = rooms.middleColumn(room);
        int y = rooms.middleRow(room);
        quarry.digDisc(x, y, Math.min(rooms.width[room], rooms.height[room]) / 2 - 1);
        int firstHeading = quarry.random.angle();
        for (int lobe = 0; lobe < LOBES; lobe++) {
            int heading = firstHeading + lobe * Fixed.TURN / LOBES + quarry.random.below(Fixed.TURN / LOBES / 2);
            int radius = quarry.random.between(2, 4);
            int tipX = reach(Polar.x(heading, Fixed.of(rooms.width[room])), rooms.width[room] / 2 - radius);
            int tipY = reach(Polar.y(heading, Fixed.of(rooms.height[room])), rooms.height[room] / 2 - radius);
            for (int disc = 1; disc <= DISCS_PER_LOBE; disc++) {
                quarry.digDisc(x + tipX * disc / DISCS_PER_LOBE, y + tipY * disc / DISCS_PER_LOBE, radius);
            }
        }
    }

    @Override
    public void furnish(Quarry quarry, Rooms rooms, int room) {
        for (int rock = 0; rock < ROCKS_TRIED; rock++) {
            int left = rooms.left[room] + quarry.random.below(rooms.width[room]);
            int top = rooms.top[room] + quarry.random.below(rooms.height[room]);
            quarry.raisePillar(rooms, room, left, top, quarry.random.between(1, 2), quarry.random.between(1, 2));
        }
    }

    /** How far a lobe goes along one axis: toward the ellipse that fills the room's box, but never out of the box. */
    private static int reach(int acrossEllipse, int limit) {
        return Math.max(-limit, Math.min(Fixed.round(acrossEllipse * 2 / 5), limit));
    }
}
