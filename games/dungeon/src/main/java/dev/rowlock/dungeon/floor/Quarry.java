package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.state.RandomStream;

/** The tools with which a {@link FloorStyle} works the rock. Places are in whole tiles. */
public final class Quarry {
    /** The narrowest way that any tool leaves. */
    static final int CLEARANCE = 2;

    /** Where a style draws its luck from. */
    public final RandomStream random;

    final TileFlag walls;

    Quarry(TileFlag walls, RandomStream random) {
        this.walls = walls;
        this.random = random;
    }

    /** Digs out a box. */
    public void dig(int left, int top, int width, int height) {
        walls.fill(left, top, width, height, false);
    }

    /** Digs out a disc round a tile's corner. */
    public void digDisc(int x, int y, int radius) {
        int inner = radius - 1;
        for (int dy = -inner; dy <= inner; dy++) {
            int reach = inner;
            while (reach * reach + dy * dy > inner * inner + inner / 2) {
                reach--;
            }
            dig(x - reach - 1, y + dy - 1, 2 * reach + CLEARANCE, CLEARANCE);
        }
    }

    /** Raises a pillar, unless that would narrow a way or crowd the middle of its room, and tells whether it did. */
    public boolean raisePillar(Rooms rooms, int room, int left, int top, int width, int height) {
        int right = left + width + CLEARANCE;
        int bottom = top + height + CLEARANCE;
        int middleX = rooms.middleColumn(room);
        int middleY = rooms.middleRow(room);
        if (middleX > left - CLEARANCE && middleX < right && middleY > top - CLEARANCE && middleY < bottom) {
            return false;
        }
        for (int y = top - CLEARANCE; y < bottom; y++) {
            for (int x = left - CLEARANCE; x < right; x++) {
                if (walls.get(x, y)) {
                    return false;
                }
            }
        }
        walls.fill(left, top, width, height, true);
        return true;
    }

    /** Drags a square of a leg's width along it, straying by up to the meander but never near an end. */
    void digLeg(Legs legs, int leg, int meander) {
        int stepX = Integer.signum(legs.toX[leg] - legs.fromX[leg]);
        int stepY = Integer.signum(legs.toY[leg] - legs.fromY[leg]);
        int length = Math.abs(legs.toX[leg] - legs.fromX[leg]) + Math.abs(legs.toY[leg] - legs.fromY[leg]);
        int width = legs.width[leg];
        int stray = 0;
        for (int step = 0; step <= length; step++) {
            int left = legs.fromX[leg] + step * stepX - width / 2;
            int top = legs.fromY[leg] + step * stepY - width / 2;
            dig(left + stray * stepY, top + stray * stepX, width, width);
            int limit = Math.min(meander, Math.min(step, length - step) / 3);
            if (limit > 0 || stray != 0) {
                stray = Math.max(-limit, Math.min(stray + random.between(-1, 1), limit));
                dig(left + stray * stepY, top + stray * stepX, width, width);
            }
        }
    }
}
