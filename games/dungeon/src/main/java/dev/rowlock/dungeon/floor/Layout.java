package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.Derived;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/**
 * Decides where rooms and tunnels lie. The map is a square of cells, of which the lair takes two by two. Rooms grow
 * from its gate as a tree, one to a cell, and tunnels join only neighbours, so none comes near the lair's walls.
 */
final class Layout {
    private static final int CELLS_ACROSS = 5;
    private static final int CELL = 25;
    private static final int BORDER = 1;

    static final int MAP_SIDE = 128;
    static final int MAX_ROOMS = CELLS_ACROSS * CELLS_ACROSS - 4;
    static final int MAX_TUNNELS = 2 * CELLS_ACROSS * (CELLS_ACROSS - 1);

    /** The rock between a room and the edge of its cell, which tunnels cross along. */
    private static final int ROOM_MARGIN = 3;

    private static final int LAIR_MARGIN = CELL - Lair.MAX_SIDE / 2;

    private final FloorSpec spec;
    private final Rooms rooms;
    private final Legs legs;
    private final RandomStream random;

    @Derived
    private final int[] roomInCell = new int[CELLS_ACROSS * CELLS_ACROSS];

    Layout(FloorSpec spec, Rooms rooms, Legs legs, RandomStream random) {
        this.spec = spec;
        this.rooms = rooms;
        this.legs = legs;
        this.random = random;
    }

    /** Fills the empty tables, and returns the side of the lair that the rooms lead to. */
    Side plan(Lair lair, int depth, FloorStyle style) {
        Arrays.fill(roomInCell, Table.NO_ROW);
        Side gate = Side.turned(random.below(Side.ALL.size()));
        while (lair.gateMiddle(gate) == Lair.NO_GATE) {
            gate = Side.turned(random.below(Side.ALL.size()));
        }
        placeLair(lair, gate, style);
        int count = spec.roomsAt(depth);
        while (rooms.size() <= count) {
            // The first half of the rooms make a long way in, and the rest branch off.
            int parent = rooms.size() <= (count + 1) / 2 ? rooms.size() - 1 : random.between(1, rooms.size() - 1);
            while (!sprout(parent, style)) {
                parent = parent > 1 ? parent - 1 : rooms.size() - 1;
            }
        }
        for (int room = 1; room < rooms.size(); room++) {
            maybeLoop(room, Side.EAST);
            maybeLoop(room, Side.SOUTH);
        }
        return gate;
    }

    private void placeLair(Lair lair, Side gate, FloorStyle style) {
        Blueprint plan = lair.plan();
        int column = random.between(gate.dx < 0 ? 1 : 0, CELLS_ACROSS - (gate.dx > 0 ? 3 : 2));
        int row = random.between(gate.dy < 0 ? 1 : 0, CELLS_ACROSS - (gate.dy > 0 ? 3 : 2));
        int left = lairEdge(column, plan.width(), gate.dx);
        int top = lairEdge(row, plan.height(), gate.dy);
        rooms.add(left + 1, top + 1, plan.width() - 2, plan.height() - 2);
        for (int cell = 0; cell < 4; cell++) {
            roomInCell[(row + cell / 2) * CELLS_ACROSS + column + cell % 2] = Rooms.LAIR;
        }
        int porch = addRoom(beyond(column, gate.dx), beyond(row, gate.dy), Rooms.LAIR, style);
        int along = lair.gateMiddle(gate);
        tunnel(Rooms.LAIR, left + Lair.edgeX(plan, gate, along), top + Lair.edgeY(plan, gate, along), gate, porch);
    }

    /** Along one axis: in the middle of its two cells, or near their end if the gate faces that way. */
    private static int lairEdge(int firstCell, int tiles, int gateStep) {
        int slack = 2 * CELL - 2 * LAIR_MARGIN - tiles;
        return start(firstCell) + LAIR_MARGIN + slack * (gateStep + 1) / 2;
    }

    /** Along one axis: the cell past the lair's two if the gate faces that way, else either of them. */
    private int beyond(int firstCell, int gateStep) {
        return firstCell + (gateStep == 0 ? random.below(2) : (3 * gateStep + 1) / 2);
    }

    /** Adds a room beside another, unless every cell round that is taken. */
    private boolean sprout(int parent, FloorStyle style) {
        int firstSide = random.below(Side.ALL.size());
        for (int turn = 0; turn < Side.ALL.size(); turn++) {
            Side side = Side.turned(firstSide + turn);
            if (neighbour(parent, side) == Table.NO_ROW) {
                join(parent, side, addRoom(columnOf(parent) + side.dx, rowOf(parent) + side.dy, parent, style));
                return true;
            }
        }
        return false;
    }

    private void maybeLoop(int room, Side side) {
        int other = neighbour(room, side);
        if (other > Rooms.LAIR
                && Math.abs(rooms.steps[room] - rooms.steps[other]) == 1
                && rooms.towardLair[room] != other
                && rooms.towardLair[other] != room
                && random.chance(spec.loopChance())) {
            join(room, side, other);
        }
    }

    private int addRoom(int column, int row, int parent, FloorStyle style) {
        int width = style.roomSide(random.between(spec.minRoomSide(), spec.maxRoomSide()));
        int height = style.roomSide(random.between(spec.minRoomSide(), spec.maxRoomSide()));
        int left = start(column) + random.between(ROOM_MARGIN, CELL - ROOM_MARGIN - width);
        int top = start(row) + random.between(ROOM_MARGIN, CELL - ROOM_MARGIN - height);
        int room = rooms.add(left, top, width, height);
        rooms.towardLair[room] = parent;
        rooms.steps[room] = rooms.steps[parent] + 1;
        roomInCell[row * CELLS_ACROSS + column] = room;
        return room;
    }

    private void join(int room, Side side, int other) {
        tunnel(room, rooms.middleColumn(room), rooms.middleRow(room), side, other);
    }

    /** From a point of one room to the edge of the other's cell, along that edge, and in to the other's middle. */
    private void tunnel(int room, int x, int y, Side side, int other) {
        int otherX = rooms.middleColumn(other);
        int otherY = rooms.middleRow(other);
        int edgeX = start(columnOf(other) + (side.dx < 0 ? 1 : 0));
        int edgeY = start(rowOf(other) + (side.dy < 0 ? 1 : 0));
        int outX = side.dx == 0 ? x : edgeX;
        int outY = side.dx == 0 ? edgeY : y;
        int inX = side.dx == 0 ? otherX : edgeX;
        int inY = side.dx == 0 ? edgeY : otherY;
        addLeg(room, other, x, y, outX, outY);
        addLeg(room, other, outX, outY, inX, inY);
        addLeg(room, other, otherX, otherY, inX, inY);
    }

    private void addLeg(int room, int other, int fromX, int fromY, int toX, int toY) {
        int leg = legs.add();
        legs.room[leg] = room;
        legs.otherRoom[leg] = other;
        legs.fromX[leg] = fromX;
        legs.fromY[leg] = fromY;
        legs.toX[leg] = toX;
        legs.toY[leg] = toY;
        legs.width[leg] = random.between(spec.minTunnelWidth(), spec.maxTunnelWidth());
    }

    /** The room in the next cell, or none. Cells off the map count as the lair's, since nothing may grow there. */
    private int neighbour(int room, Side side) {
        int column = columnOf(room) + side.dx;
        int row = rowOf(room) + side.dy;
        boolean isOnMap = Math.min(column, row) >= 0 && Math.max(column, row) < CELLS_ACROSS;
        return isOnMap ? roomInCell[row * CELLS_ACROSS + column] : Rooms.LAIR;
    }

    private int columnOf(int room) {
        return (rooms.left[room] - BORDER) / CELL;
    }

    private int rowOf(int room) {
        return (rooms.top[room] - BORDER) / CELL;
    }

    private static int start(int cell) {
        return BORDER + cell * CELL;
    }
}
