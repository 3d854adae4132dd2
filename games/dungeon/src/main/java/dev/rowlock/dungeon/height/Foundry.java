package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.floor.Quarry;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;

/** Halls with lava in their floors. A dry way leads everywhere, and a jump or a pad is the short cut. */
public final class Foundry extends Halls {
    private static final int BEVEL = 2;

    Foundry(Land land) {
        super("foundry", land);
    }

    @Override
    public void dig(Quarry quarry, Rooms rooms, int room) {
        for (int insetX = 0; insetX <= BEVEL; insetX++) {
            int insetY = BEVEL - insetX;
            quarry.dig(
                    rooms.left[room] + insetX,
                    rooms.top[room] + insetY,
                    Site.SIDE - 2 * insetX,
                    Site.SIDE - 2 * insetY);
        }
    }

    @Override
    public void furnish(Quarry quarry, Rooms rooms, int room) {
        RandomStream random = quarry.random;
        site.begin(rooms, room, random.chance(Fixed.HALF), random.chance(Fixed.HALF), random.chance(Fixed.HALF));
        switch (random.below(3)) {
            case 0 -> moat(random);
            case 1 -> river(random);
            default -> pools(random);
        }
    }

    /** A ring that is just narrow enough to jump, with two bridges or four. */
    private void moat(RandomStream random) {
        boolean hasFourBridges = random.chance(Fixed.HALF);
        for (int half = 0; half < 2; half++) {
            site.box(4, 3, 14, 5).lava();
            site.box(3, 4, 5, 14).lava();
            site.box(7, 3, 11, 5).platform(0);
            if (hasFourBridges) {
                site.box(3, 8, 5, 10).platform(0);
            }
            site.mirrorX();
            site.mirrorY();
        }
    }

    /** A stream from wall to wall, with a bridge near one end and a pad on each bank near the other. */
    private void river(RandomStream random) {
        int bridge = random.between(2, 5);
        site.box(0, 3, Site.SIDE, 6).lava();
        site.box(bridge, 3, bridge + 3, 6).platform(0);
        site.pad(13, 2, 0);
        site.pad(14, 6, 0);
        site.mirrorY();
        furnishQuarter(random);
        site.mirrorX();
        furnishQuarter(random);
    }

    private void pools(RandomStream random) {
        for (int quarter = 0; quarter < 4; quarter++) {
            furnishQuarter(random);
            site.mirrorX();
            if (quarter == 1) {
                site.mirrorY();
            }
        }
    }

    private void furnishQuarter(RandomStream random) {
        switch (random.below(4)) {
            case 0 -> {
                site.box(0, 0, 6, 4).lava();
                site.box(0, 0, 4, 6).lava();
            }
            case 1 -> site.box(3, 3, 7, 6).raise(Land.LEDGE);
            default -> {
                site.box(3, 4, 7, random.between(6, 7)).lava();
                site.box(4, 3, random.between(6, 7), 7).lava();
            }
        }
    }
}
