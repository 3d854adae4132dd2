package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.floor.Lair;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.Table;

/** Marks the rooms that pilots enter, and opens the ways on when the floor's boss dies. */
record Progress(Core core, Delve delve) implements Runnable {
    @Override
    public void run() {
        if (core.stage.isHub()) {
            return;
        }
        // One seat in each tick is often enough.
        visit(core.rules.tick() % Pilots.SEATS);
        for (int kill = 0; kill < core.kills.size(); kill++) {
            if (core.enemies.boss[core.kills.enemy[kill]] != 0) {
                celebrate();
            }
        }
    }

    private void visit(int pilot) {
        Rooms rooms = delve.floor.rooms;
        int room = core.pilots.isAlive(pilot) ? rooms.at(core.pilots.x[pilot], core.pilots.y[pilot]) : Table.NO_ROW;
        if (room != Table.NO_ROW) {
            rooms.visited[room] = 1;
        }
    }

    private void celebrate() {
        delve.journey.bossesSlain.add(1);
        if (!delve.journey.isBossDead()) {
            delve.journey.bossDead.set(1);
            open(Lair.WAY_HOME, Portals.HOME);
            if (core.stage.depth.get() < delve.spec.maxDepth()) {
                open(Lair.WAY_DOWN, core.stage.depth.get() + 1);
            }
        }
    }

    private void open(char mark, int depth) {
        int dungeon = delve.journey.dungeon.get();
        Lair lair = delve.dungeons.get(dungeon).lair();
        delve.portals.open(delve.floor.markX(lair, mark), delve.floor.markY(lair, mark), dungeon, depth);
    }
}
