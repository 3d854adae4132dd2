package dev.rowlock.dungeon.floor;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Relief;
import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The floor that the party is on: its rooms and tunnels, its entrance, and the spots where nothing stands yet. */
public final class Floor extends Globals {
    /** The side of a map that has room for any floor. */
    public static final int MAP_SIDE = Layout.MAP_SIDE;

    /** Stands for no spot. */
    public static final int NO_SPOT = -1;

    private static final int SPOTS_TRIED = 24;

    /** The room in which the party arrives, which is the farthest from the lair. */
    public final Global entrance = integer("entrance");

    /** The floor's place among the {@link #styles}. */
    public final Global style;

    /** Every style that floors can have. */
    public final List<FloorStyle> styles;

    /** The rooms. */
    public final Rooms rooms;

    /** The tunnels. */
    public final Legs legs;

    private final Stage stage;
    private final TileMap map;
    private final TileFlag claimed;
    private final RandomStream random;
    private final Layout layout;
    private final Quarry quarry;

    /** Declares the tables, which are emptied whenever the party moves on. */
    public Floor(State state, Stage stage, FloorSpec spec, List<FloorStyle> styles) {
        super(state, "floor");
        this.stage = stage;
        this.styles = List.copyOf(styles);
        style = enumerated("style", styles.stream().map(FloorStyle::id).toList());
        map = stage.map;
        claimed = map.flag("claimed");
        rooms = new Rooms(state);
        legs = new Legs(state);
        random = state.random("floors");
        layout = new Layout(spec, rooms, legs, random);
        quarry = new Quarry(map.walls(), random);
        stage.onLeave(this::fillIn);
    }

    /** Digs a floor for the stage's depth into a stage that has just begun. */
    public void generate(Lair lair, int styleNumber) {
        FloorStyle shape = styles.get(styleNumber);
        style.set(styleNumber);
        Side gate = layout.plan(lair, stage.depth.get(), shape);
        for (int room = Rooms.LAIR + 1; room < rooms.size(); room++) {
            shape.dig(quarry, rooms, room);
        }
        for (int leg = 0; leg < legs.size(); leg++) {
            quarry.digLeg(legs, leg, shape.meander());
        }
        for (int room = Rooms.LAIR + 1; room < rooms.size(); room++) {
            shape.furnish(quarry, rooms, room);
        }
        // Last, so that the lair is whole whatever a style has done.
        lair.build(quarry, rooms.left[Rooms.LAIR] - 1, rooms.top[Rooms.LAIR] - 1, gate);
        stage.lairLeft.set(Fixed.of(rooms.left[Rooms.LAIR]));
        stage.lairTop.set(Fixed.of(rooms.top[Rooms.LAIR]));
        stage.lairRight.set(stage.lairLeft.get() + Fixed.of(rooms.width[Rooms.LAIR]));
        stage.lairBottom.set(stage.lairTop.get() + Fixed.of(rooms.height[Rooms.LAIR]));
        chooseEntrance(markX(lair, Lair.BOSS), markY(lair, Lair.BOSS));
    }

    /** The x of the tile on which the floor's lair has a mark. */
    public int markX(Lair lair, char mark) {
        return TileMap.centreOf(rooms.left[Rooms.LAIR] - 1 + lair.plan().columnOf(mark));
    }

    /** The y of the tile on which the floor's lair has a mark. */
    public int markY(Lair lair, char mark) {
        return TileMap.centreOf(rooms.top[Rooms.LAIR] - 1 + lair.plan().rowOf(mark));
    }

    /** Whether something at a point would see any of the places where pilots arrive, from however far. */
    public boolean overlooksEntrance(int x, int y) {
        return overlooks(entrance.get(), x, y);
    }

    /**
     * Takes a random tile of a room on which a body fits, which nothing else has taken, and which does not overlook the
     * entrance.
     *
     * @return a spot for {@link #spotX} and {@link #spotY}, or {@link #NO_SPOT} if a few tries found none
     */
    public int claimSpot(int room, int radius) {
        for (int attempt = 0; attempt < SPOTS_TRIED; attempt++) {
            int column = rooms.left[room] + random.between(1, rooms.width[room] - 2);
            int row = rooms.top[room] + random.between(1, rooms.height[room] - 2);
            int spot = row * MAP_SIDE + column;
            if (!claimed.get(column, row)
                    && stage.land.hasRoom(spotX(spot), spotY(spot), radius)
                    && !overlooksEntrance(spotX(spot), spotY(spot))) {
                claimed.fill(column - 1, row - 1, 3, 3, true);
                return spot;
            }
        }
        return NO_SPOT;
    }

    /** The z of the highest surface at a spot, for whoever should keep watch from there. */
    public int topOf(int spot) {
        return stage.land.footing(spotX(spot), spotY(spot), Relief.SKY / 2);
    }

    /** The x of a spot's centre. */
    public static int spotX(int spot) {
        return TileMap.centreOf(spot % MAP_SIDE);
    }

    /** The y of a spot's centre. */
    public static int spotY(int spot) {
        return TileMap.centreOf(spot / MAP_SIDE);
    }

    private void fillIn() {
        rooms.clear();
        legs.clear();
        claimed.clear();
        map.walls().fill(0, 0, map.width(), map.height(), true);
    }

    /** The farthest room from the lair that the boss cannot see into, down tunnels that happen to line up. */
    private void chooseEntrance(int bossX, int bossY) {
        int farthest = Rooms.LAIR + 1;
        for (int room = farthest + 1; room < rooms.size(); room++) {
            if (rooms.steps[room] > rooms.steps[farthest] && !overlooks(room, bossX, bossY)) {
                farthest = room;
            }
        }
        entrance.set(farthest);
    }

    private boolean overlooks(int room, int x, int y) {
        for (int seat = 0; seat < Pilots.SEATS; seat++) {
            int seatX = rooms.centreX(room) + Pilots.arrivalX(seat);
            int seatY = rooms.centreY(room) + Pilots.arrivalY(seat);
            if (map.lineOfSight(x, y, seatX, seatY)) {
                return true;
            }
        }
        return false;
    }
}
