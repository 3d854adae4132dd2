package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import java.util.ArrayList;
import java.util.List;

/** Lays the map out, and knows where on it a pilot is safest. */
public final class Grounds {

    /** A pilot who can see a spawn counts as this many times nearer to it. */
    private static final int EXPOSURE = 2;

    /** Where pilots and ghosts enter. */
    public final List<Point> spawns;

    private final Stage stage;
    private final Pilots pilots;
    private final List<Box> boxes = new ArrayList<>();

    /**
     * Turns the rows into boxes.
     *
     * @throws dev.rowlock.sim.content.ContentException if there are too many, or too few spawns
     */
    Grounds(Core core, Plan plan, VersusSpec spec) {
        stage = core.stage;
        pilots = core.pilots;
        spawns = plan.find(Plan.SPAWN);
        Plan.require(
                spawns.size() >= Pilots.SEATS,
                "ground",
                "it must have a spawn (S) for each of " + Pilots.SEATS + " pilots");
        boxes.addAll(Box.cover(spec.ground(), plan::levelAt));
        for (int storey = 0; storey < spec.storeys().size(); storey++) {
            int level = (storey + 1) * Land.STOREY;
            boxes.addAll(Box.cover(spec.storeys().get(storey), (x, y) -> level));
        }
        Plan.require(
                boxes.size() <= Land.MAX_BOXES,
                "ground",
                "the map takes " + boxes.size() + " rectangles, so simplify it to " + Land.MAX_BOXES);
    }

    /** Clears away all that was in the arena, and builds it anew. */
    void layOut() {
        stage.begin(Stage.Kind.ARENA);
        stage.lootFactor.set(0);
        stage.map.walls().clear();
        for (int i = 0; i < boxes.size(); i++) {
            boxes.get(i).build(stage);
        }
    }

    /** The spawn that is farthest from every living pilot but one. Of several that tie, the first from {@code turn} on. */
    Point safestSpawn(int pilot, int turn) {
        Point safest = spawns.get(turn % spawns.size());
        for (int i = 1; i < spawns.size(); i++) {
            Point spawn = spawns.get((turn + i) % spawns.size());
            safest = safety(spawn, pilot) > safety(safest, pilot) ? spawn : safest;
        }
        return safest;
    }

    private long safety(Point spawn, int pilot) {
        long least = Long.MAX_VALUE;
        for (int rival = 0; rival < Pilots.SEATS; rival++) {
            if (rival != pilot && pilots.isAlive(rival)) {
                boolean isSeen = stage.land.sees(
                        pilots.x[rival], pilots.y[rival], pilots.z[rival], spawn.x(), spawn.y(), spawn.z());
                long distanceSquared = pilots.distanceSquared(rival, spawn.x(), spawn.y());
                least = Math.min(least, isSeen ? distanceSquared / (EXPOSURE * EXPOSURE) : distanceSquared);
            }
        }
        return least;
    }
}
