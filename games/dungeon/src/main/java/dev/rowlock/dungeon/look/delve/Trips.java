package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.look.mode.Scoreboard;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.Results;

/** Remembers how the pilots did on the latest trip below, and on the deepest. */
final class Trips {
    final Scoreboard latest;

    private final World world;
    private final Journey journey;
    private final Names names;
    private final Scoreboard deepest;
    private int depth;
    private int dungeon;
    private int bossesSlain;

    Trips(World world, Delve delve, Names names) {
        this.world = world;
        this.names = names;
        journey = delve.journey;
        latest = new Scoreboard(world);
        deepest = new Scoreboard(world);
    }

    void observe() {
        int here = world.stage().depth.get();
        boolean isDeepest = here > depth || (here == depth && journey.bossesSlain.get() >= bossesSlain);
        if (isDeepest) {
            depth = here;
            dungeon = journey.dungeon.get();
            bossesSlain = journey.bossesSlain.get();
        }
        Pilots pilots = world.pilots();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            // The seat of one who fell may get a new pilot before the trip ends.
            if (pilots.whereabouts.of(pilot) != Whereabouts.Status.FALLEN || pilots.hp[pilot] == 0) {
                if (here > 0) {
                    latest.note(pilot);
                }
                if (isDeepest) {
                    deepest.note(pilot);
                }
            }
        }
    }

    void copy(Trips other) {
        depth = other.depth;
        dungeon = other.dungeon;
        bossesSlain = other.bossesSlain;
        latest.copy(other.latest);
        deepest.copy(other.deepest);
    }

    Results results() {
        observe();
        return deepest.results(
                depth == 0 ? "The party stayed at home" : "Floor " + depth + ", " + names.dungeon(dungeon));
    }
}
