package dev.rowlock.dungeon.foes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.math.Fixed;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every kind of enemy and every boss at once, which an ordinary run takes a long while to meet. */
class MenagerieTest {
    private static final List<String> DEEDS = List.of(
            "roused",
            "enemyMended",
            "enemyRaised",
            "enemySplit",
            "enemyRouted",
            "enemyBlinked",
            "strikeLanded",
            "afflicted",
            "bossPhase",
            "bossLeapt",
            "bossSlain");

    @Test
    void aPeerRestoredMidFightStaysInStepAndNoTickAllocates() {
        // Compiling a class makes the JVM intern its string literals, once. An allocation of ours is in every play.
        int ticksThatAllocated = play();
        for (int again = 0; again < 4 && ticksThatAllocated > 0; again++) {
            ticksThatAllocated = play();
        }
        assertEquals(0, ticksThatAllocated);
    }

    private static int play() {
        Yard host = menagerie();
        Yard peer = menagerie();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var happened = new HashSet<String>();
        int ticksThatAllocated = 0;
        for (int tick = 0; tick < 2400; tick++) {
            if (tick % 397 == 0) {
                peer = Yard.floor();
                peer.game.simulation.copyFrom(host.game.simulation);
            }
            long before = threads.getCurrentThreadAllocatedBytes();
            fight(host, tick);
            ticksThatAllocated += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
            fight(peer, tick);
            assertEquals(host.game.simulation.checksum(), peer.game.simulation.checksum());
            Events events = host.game.simulation.events();
            IntStream.range(0, events.size())
                    .forEach(event -> happened.add(events.type(event).name()));
        }
        assertEquals(
                List.of(),
                DEEDS.stream().filter(deed -> !happened.contains(deed)).toList());
        return ticksThatAllocated;
    }

    private static Yard menagerie() {
        var yard = Yard.floor();
        yard.game.wall(29, 25, 2, 4);
        yard.exposePilot();
        List<String> kinds = yard.enemies.kinds.ids();
        for (int kind = 0; kind < kinds.size(); kind++) {
            double x = 27 + 7 * Math.cos(kind);
            double y = 27 + 7 * Math.sin(kind);
            if (yard.enemies.kinds.get(kind).boss().isPresent()) {
                yard.spawnBoss(kinds.get(kind), x, y);
            } else {
                yard.spawn(kinds.get(kind), x, y);
            }
        }
        return yard;
    }

    /** The pilot turns on the spot and never falls, and the enemies are wounded in turn. */
    private static void fight(Yard yard, int tick) {
        yard.pilots.hp[0] = 100_000;
        yard.game.intent(0).set(yard.game.world.controls().aim, Fixed.wrapAngle(200 * tick));
        if (tick % 16 == 0) {
            int enemy = tick / 16 % yard.enemies.size();
            yard.hit(enemy, yard.enemies.maxHp[enemy] / 3);
        }
        yard.game.tick(1);
    }
}
