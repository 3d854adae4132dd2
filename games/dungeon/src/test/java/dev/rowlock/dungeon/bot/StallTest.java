package dev.rowlock.dungeon.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Effort;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StallTest {
    private static final int MINUTE = 60 * Ticks.PER_SECOND;

    /** Every style of floor from the first. */
    static final Content CONTENT = new Edit(Sandbox.BUILT_IN)
            .set(DelveSpec.FILE, "/styles/storeys/fromDepth", "1")
            .set(DelveSpec.FILE, "/styles/foundry/fromDepth", "1")
            .content();

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void botsNeverGoAMinuteWithoutEnteringARoomOrHurtingAnEnemy(int pilots) {
        var stalled = new ArrayList<Integer>();
        for (int seed = 1; seed <= Effort.of(1, 40); seed++) {
            if (stalls(match(seed, pilots), Effort.of(3, 10))) {
                stalled.add(seed);
            }
        }
        assertEquals(List.of(), stalled);
    }

    /** Odd seeds have a joiner's delay. */
    static BotMatch match(int seed, int pilots) {
        Setup setup = Setup.of(Sandbox.GAME, seed).withOption("mode", "delve").withContent(CONTENT);
        return new BotMatch(setup, pilots, seed % 2 * 15);
    }

    static boolean stalls(BotMatch match, int minutes) {
        long progress = 0;
        int progressedAtRow = 0;
        for (int row = 0; row < minutes * MINUTE && row - progressedAtRow < MINUTE; row++) {
            match.step();
            if (row % Ticks.PER_SECOND == 0 && progress != progressOf(match.world)) {
                progress = progressOf(match.world);
                progressedAtRow = row;
            }
        }
        return progressedAtRow < (minutes - 1) * MINUTE;
    }

    /** A number that changes with the place, the rooms visited and the enemies' health. */
    private static long progressOf(World world) {
        Rooms rooms = world.delve().orElseThrow().floor.rooms;
        long progress = (long) world.stage().number.get() << 48;
        for (int room = 0; room < rooms.size(); room++) {
            progress += (long) rooms.visited[room] << 40;
        }
        for (int enemy = 0; enemy < world.enemies().size(); enemy++) {
            progress += world.enemies().hp[enemy];
        }
        return progress;
    }
}
