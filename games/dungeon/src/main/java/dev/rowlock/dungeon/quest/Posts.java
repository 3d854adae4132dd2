package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;

/** The enemies who were posted in each room of the floor, wherever they have gone since. */
final class Posts extends FixedTable {
    private static final int PER_ROOM = 48;

    private final RowLists guards = list("guards", ColumnType.INTEGER, PER_ROOM);
    private final Enemies enemies;
    private final Rooms rooms;

    Posts(Core core, Rooms rooms) {
        super(core.rules.state(), "posts", rooms.capacity());
        this.rooms = rooms;
        enemies = core.enemies;
    }

    /** Notes who stands where on a new floor, but for any that cannot be hurt yet. */
    void callRoll() {
        for (int room = 0; room < capacity(); room++) {
            clearRow(room);
        }
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int room = rooms.at(enemies.x[enemy], enemies.y[enemy]);
            if (room != NO_ROW && enemies.armour[enemy] < Fixed.ONE) {
                guards.add(room, enemies.id[enemy]);
            }
        }
    }

    /** Strikes off a room's guards who are gone, and returns true once: when that leaves none. */
    boolean hasJustFallen(int room) {
        int before = guards.size(room);
        for (int last = before - 1; last >= 0 && enemies.rowOf(guards.get(room, last)) == NO_ROW; last--) {
            guards.remove(room, last);
        }
        return before > 0 && guards.size(room) == 0;
    }
}
