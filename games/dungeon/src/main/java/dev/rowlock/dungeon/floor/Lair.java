package dev.rowlock.dungeon.floor;

/** A boss's authored arena. A floor opens one of its gates, and changes nothing else in it. */
public record Lair(Blueprint plan) {
    /** Where the boss waits, and where the ways down and home open. */
    public static final char BOSS = 'B', WAY_DOWN = '>', WAY_HOME = '<';

    static final int MAX_SIDE = 38;
    static final int NO_GATE = -1;

    /** Requires the three marks with room round them, and one to four gates. */
    public Lair {
        if (Math.max(plan.width(), plan.height()) > MAX_SIDE) {
            throw new IllegalArgumentException("a lair may be " + MAX_SIDE + " tiles each way at most");
        }
        plan.requireMarks("" + BOSS + WAY_DOWN + WAY_HOME, "" + Blueprint.GATE);
        plan.requireRoomAround(BOSS, 2);
        plan.requireRoomAround(WAY_DOWN, 1);
        plan.requireRoomAround(WAY_HOME, 1);
        if (plan.rowOf(Blueprint.GATE) < 0) {
            throw new IllegalArgumentException("a lair needs a gate: a run of \"+\" in its outer wall");
        }
        for (Side side : Side.ALL) {
            var edge = new StringBuilder();
            for (int along = 0; along < length(plan, side); along++) {
                edge.append(isGate(plan, side, along) ? Blueprint.GATE : Blueprint.WALL);
            }
            if (!edge.toString().matches("#+(\\+{2,}#+)?")) {
                throw new IllegalArgumentException(
                        "each side of a lair may have one gate, at least 2 tiles wide and clear of the corners");
            }
        }
    }

    /** How far along a side the middle of its gate is, or {@link #NO_GATE}. */
    int gateMiddle(Side side) {
        int tiles = 0;
        int end = 0;
        for (int along = 0; along < length(plan, side); along++) {
            if (isGate(plan, side, along)) {
                tiles++;
                end = along + 1;
            }
        }
        return tiles == 0 ? NO_GATE : end - (tiles + 1) / 2;
    }

    /** Builds the lair with the gate on one side open. */
    void build(Quarry quarry, int left, int top, Side gate) {
        plan.stamp(quarry.walls, left, top);
        for (int along = 0; along < length(plan, gate); along++) {
            if (isGate(plan, gate, along)) {
                quarry.dig(left + edgeX(plan, gate, along), top + edgeY(plan, gate, along), 1, 1);
            }
        }
    }

    static int edgeX(Blueprint plan, Side side, int along) {
        return side.dx == 0 ? along : Math.max(side.dx, 0) * (plan.width() - 1);
    }

    static int edgeY(Blueprint plan, Side side, int along) {
        return side.dy == 0 ? along : Math.max(side.dy, 0) * (plan.height() - 1);
    }

    private static int length(Blueprint plan, Side side) {
        return side.dx == 0 ? plan.width() : plan.height();
    }

    private static boolean isGate(Blueprint plan, Side side, int along) {
        return plan.at(edgeX(plan, side, along), edgeY(plan, side, along)) == Blueprint.GATE;
    }
}
