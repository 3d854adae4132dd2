package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.steering.Controller;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    /** Packs level-ups, poison, splits, bosses, deaths and new runs into a minute or two. */
    private static final Content EVENTFUL = new Edit(Sandbox.BUILT_IN)
            .set("survival.json", "/waveSeconds", "3")
            .set("survival.json", "/damageGrowthPerWave", "1.3")
            .set("survival.json", "/healthGrowthPerWave", "1.25")
            .set("survival.json", "/restartSeconds", "1")
            .set("survival.json", "/bosses/everySeconds", "12")
            .set("enemies.json", "/enemies/warden/health", "1000")
            .set("upgrades.json", "/upgrades/poison/botRating", "100")
            .set("upgrades.json", "/upgrades/splitShot/botRating", "99")
            .content();

    @Test
    void aRestoreAtAnyRowIntoAFreshOrADivergedSimulationContinuesAsTheWarmRunDoes() {
        var warm = new BotMatch(EVENTFUL, 1, 4);
        var diverged = new BotMatch(EVENTFUL, 1, 2);
        Simulation<World> cold = Sandbox.simulation(EVENTFUL, 1);
        Snapshot before = warm.simulation.state().snapshot();
        Snapshot elsewhere = diverged.simulation.state().snapshot();
        cold.restore(before);
        var tally = new Tally(warm);

        for (int rows = 1; !tally.isComplete(); rows++) {
            warm.simulation.state().saveTo(before);
            if (rows % 499 == 0) {
                cold = Sandbox.simulation(EVENTFUL, 1);
                cold.restore(before);
            }
            diverged.simulation.restore(elsewhere);
            diverged.step();
            diverged.simulation.state().saveTo(elsewhere);
            diverged.simulation.restore(before);

            Row row = tally.step();
            cold.apply(row);
            diverged.simulation.apply(row);

            assertEquals(warm.simulation.checksum(), cold.checksum());
            assertEquals(warm.simulation.checksum(), diverged.simulation.checksum());
        }
    }

    @Test
    void interleavedMatchesEndAsEachDoesAlone() {
        var first = new BotMatch(EVENTFUL, 1, 4);
        var second = new BotMatch(EVENTFUL, 2, 8);

        for (int row = 0; row < 2000; row++) {
            first.step();
            second.step();
        }

        assertEquals(chainAlone(1, 4), first.simulation.state().chain());
        assertEquals(chainAlone(2, 8), second.simulation.state().chain());
        assertNotEquals(chainAlone(2, 4), first.simulation.state().chain());
    }

    @Test
    void neitherTheRulesNorTheBotsAllocate() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var match = new BotMatch(EVENTFUL, 3, 4);

        assertSomeRoundAllocatesNothing(() -> {
            var tally = new Tally(match);
            long before = threads.getCurrentThreadAllocatedBytes();
            tally.playUntilComplete();
            return threads.getCurrentThreadAllocatedBytes() - before;
        });
    }

    @Test
    void presentingChangesNoChecksumAndAllocatesNothing() {
        var match = new BotMatch(EVENTFUL, 3, 4);
        Director director =
                Director.of(scene -> Sandbox.GAME.presenter(match.world, scene)).orElseThrow();
        director.follow(0, 3);

        assertSomeRoundAllocatesNothing(() -> bytesToPresentEverything(match, director));
    }

    // The JVM makes each string literal once: when it is first used, or when its class is first optimised.
    private static void assertSomeRoundAllocatesNothing(Supplier<Long> bytesInARound) {
        List<Long> rounds = Stream.generate(bytesInARound).limit(5).toList();
        assertTrue(rounds.contains(0L), "Bytes in each round: " + rounds);
    }

    private static long bytesToPresentEverything(BotMatch match, Director director) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var controller = new Controller(Sandbox.GAME.actions());
        Intent unheard = new Sandbox(1).intent(0);
        Simulation<World> simulation = match.simulation;
        long allocated = 0;
        for (var tally = new Tally(match); !tally.isComplete(); ) {
            tally.step();
            long before = threads.getCurrentThreadAllocatedBytes();
            director.frame(simulation.tick(), 0.5, 1.0 / 60, simulation.events());
            director.presenter().steer(0, controller, unheard);
            allocated += threads.getCurrentThreadAllocatedBytes() - before;
            assertEquals(simulation.checksum(), simulation.state().checksum());
        }
        return allocated;
    }

    private static long chainAlone(long seed, int pilots) {
        var match = new BotMatch(EVENTFUL, seed, pilots);
        for (int row = 0; row < 2000; row++) {
            match.step();
        }
        return match.simulation.state().chain();
    }

    /** Plays a match while checking that every kind of event really happens in it. */
    private static final class Tally {
        private final BotMatch match;
        private final List<EventType> awaited;
        private int rows;

        Tally(BotMatch match) {
            this.match = match;
            GameEvents all = match.world.events();
            awaited = new ArrayList<>(List.of(
                    all.shot,
                    all.dash,
                    all.hit,
                    all.poison,
                    all.kill,
                    all.volley,
                    all.hurt,
                    all.down,
                    all.levelUp,
                    all.pick,
                    all.wave,
                    all.bossArrived,
                    all.bossSlain,
                    all.runEnded,
                    all.runStarted));
        }

        Row step() {
            if (++rows > 30_000) {
                throw new AssertionError(
                        "Never seen: " + awaited.stream().map(EventType::name).toList());
            }
            Row row = match.step();
            Events events = match.simulation.events();
            for (int event = 0; event < events.size(); event++) {
                boolean isFirstRun = match.world.run().number.get() == 1;
                if (!isFirstRun || events.type(event) != match.world.events().runStarted) {
                    awaited.remove(events.type(event));
                }
            }
            return row;
        }

        boolean isComplete() {
            return awaited.isEmpty();
        }

        void playUntilComplete() {
            while (!isComplete()) {
                step();
            }
        }
    }
}
