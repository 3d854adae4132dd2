package dev.rowlock.dungeon.site;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.scene.Director;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Bots on first floors where champions, a goblin, shrines, ambushers and pets are everywhere. {@code -Dslow} plays more. */
class CrowdedFloorTest {
    private static final int MINUTE = 60 * Ticks.PER_SECOND;
    private static final Content CROWDED = new Edit(Sandbox.BUILT_IN)
            .set("champions.json", "/fromDepth", "1")
            .set("champions.json", "/chance", "1")
            .set("champions.json", "/secondAffixDepth", "1")
            .set("champions.json", "/thirdAffixDepth", "1")
            .set("happenings.json", "/events/lootGoblin/weight", "1000000")
            .set("happenings.json", "/shrines/chance", "1")
            .set("ambushers.json", "/chests/chance", "1")
            .set("ambushers.json", "/mimics/oneChestIn", "2")
            .set("ambushers.json", "/gargoyles/fromDepth", "1")
            .set("ambushers.json", "/gargoyles/chance", "1")
            .set("pets.json", "/oneKillIn", "4")
            .set("delve.json", "/floors/rooms", "5")
            .set("delve.json", "/garrison/perRoom", "2")
            .content();

    @Test
    void botsMeetAllOfThemWithinAFewMinutes() {
        var unmet = new TreeSet<>(
                List.of("championSlain", "goblinBolted", "blessed", "chestOpened", "ambushSprang", "petAdopted"));
        BotMatch match = match(1);
        while (!unmet.isEmpty()) {
            assertTrue(match.world.tick() < 5 * MINUTE, unmet::toString);
            match.step();
            Events events = match.simulation.events();
            for (int event = 0; event < events.size(); event++) {
                unmet.remove(events.type(event).name());
            }
        }
    }

    @Test
    @Tag("slow")
    void noneOfThemKeepsBotsFromKillingTheBoss() {
        for (int seed = 1; seed <= 20; seed++) {
            BotMatch match = match(seed);
            Journey journey = match.world.delve().orElseThrow().journey;
            while (!journey.isBossDead()) {
                assertTrue(match.world.tick() < 10 * MINUTE, "The bots stalled with seed " + seed);
                match.step();
            }
        }
    }

    @Test
    @Tag("slow")
    void playingAndDrawingThemAllocatesNothing() {
        // The first round loads classes, and the compiler may allocate in another.
        assertTrue(IntStream.range(0, 4).anyMatch(round -> bytesToPlay() == 0));
    }

    private static long bytesToPlay() {
        BotMatch match = match(1);
        Director director =
                Director.of(scene -> Sandbox.GAME.presenter(match.world, scene)).orElseThrow();
        director.follow(0);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Journey journey = match.world.delve().orElseThrow().journey;
        long before = 0;
        for (int tick = 0; tick < MINUTE / 3; tick++) {
            // A new scene sizes itself to its first floor.
            boolean isSettled = !match.world.stage().isHub() && journey.ticksHere.get() > 2;
            before = isSettled ? before : threads.getCurrentThreadAllocatedBytes();
            match.step();
            director.frame(match.simulation.tick(), 1, 1.0 / Ticks.PER_SECOND, match.simulation.events());
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static BotMatch match(int seed) {
        return new BotMatch(
                Setup.of(Sandbox.GAME, seed).withOption("mode", "delve").withContent(CROWDED), 4, 6);
    }
}
