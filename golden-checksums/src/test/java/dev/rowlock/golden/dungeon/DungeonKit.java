package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.golden.DeterminismKit;
import dev.rowlock.sim.Setup;
import java.util.Set;

/** The determinism kit, on hurried content in one mode. */
abstract class DungeonKit extends DeterminismKit<World> {
    private static final boolean IS_SLOW = Boolean.getBoolean("slow");

    private final String mode;
    private final Set<String> lateEvents;

    DungeonKit(String mode, String... lateEvents) {
        super(Hurried.GAME);
        this.mode = mode;
        this.lateEvents = Set.of(lateEvents);
    }

    @Override
    protected Setup setup(long seed) {
        return super.setup(seed).withOption("mode", mode).withContent(Hurried.content(mode));
    }

    @Override
    protected int matches() {
        return IS_SLOW ? super.matches() : 1;
    }

    // The first match is a short one, and only the later ones reach the late game.
    @Override
    protected final Set<String> expectedEvents() {
        return IS_SLOW ? lateEvents : Set.of();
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
