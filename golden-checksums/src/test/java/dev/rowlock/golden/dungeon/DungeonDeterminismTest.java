package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.golden.DeterminismKit;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.Set;

class DungeonDeterminismTest extends DeterminismKit<World> {
    private static final Content HURRIED = DungeonScenario.hurriedContent();

    DungeonDeterminismTest() {
        super(DungeonScenario.GAME);
    }

    @Override
    protected Setup setup(long seed) {
        return super.setup(seed).withContent(HURRIED);
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of(
                "shot",
                "dash",
                "hit",
                "poison",
                "kill",
                "volley",
                "hurt",
                "down",
                "levelUp",
                "pick",
                "wave",
                "bossArrived",
                "bossSlain",
                "runEnded",
                "runStarted");
    }

    @Override
    protected void checkInvariants(World world) {
        Pilots pilots = world.pilots();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                assertTrue(pilots.hp[pilot] <= pilots.maxHp(pilot), "A pilot has more than full health");
                assertTrue(
                        world.map().fits(pilots.x[pilot], pilots.y[pilot], pilots.spec.drawnRadius()),
                        "A pilot is in a wall");
            }
        }
        Enemies enemies = world.enemies();
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            assertTrue(enemies.hp[enemy] <= enemies.maxHp[enemy], "An enemy has more than full health");
            assertTrue(
                    world.map().fits(enemies.x[enemy], enemies.y[enemy], enemies.radius[enemy]),
                    "An enemy is in a wall");
        }
    }
}
