package dev.rowlock.cli.session;

import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.Frames;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.sim.frontend.Playback.Mark;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchingADesyncTest {
    @Test
    @Timeout(120)
    void eachDesyncIsMarkedAndTheReplayGoesOnFromItsHeal(@TempDir Path folder)
            throws ReplayException, InterruptedException {
        Path file = folder.resolve("joiner.replay");
        var network = new SimulatedNetwork(1);
        SimulatedSeat host = SimulatedSeat.host(network.addNode("host"));
        SimulatedSeat joiner;
        try (Recorder recorder = Recorder.create(file, Recorder.Mode.OFFLINE)) {
            joiner = SimulatedSeat.joiner(network.addNode("joiner"), "host", recorder);
            network.runFor(ofSeconds(1));
            host.session.start();
            for (int i = 0; i < 2; i++) {
                network.runFor(ofSeconds(4));
                ((int[]) host.pilot("kills").array().orElseThrow())[0] += 7;
            }
            network.runFor(ofSeconds(4));
            joiner.close();
        }

        try (Viewer viewer = Viewer.open(file, BotRun.GAME)) {
            var frames = new Frames(viewer, 60);
            frames.until(() -> !viewer.banner().isEmpty());
            assertTrue(viewer.banner().toString().contains("out of step"), viewer.banner()::toString);
            int firstSeen = viewer.tick();
            frames.until(viewer::isAtEnd);
            while (desyncTicks(viewer).size() < 2) {
                Thread.sleep(10);
            }

            assertEquals(firstSeen, desyncTicks(viewer).get(0), 1);
            assertEquals(firstSeen + 4 * 60, desyncTicks(viewer).get(1), 30);
            assertEquals(joiner.match().simulation().checksum(), viewer.checksum());
            assertEquals("The end", viewer.banner().toString());
            assertTrue(viewer.trouble().orElseThrow().getMessage().contains("records a desync"));
        }
    }

    private static List<Integer> desyncTicks(Viewer viewer) {
        return viewer.marks().stream()
                .filter(mark -> mark.moment().label().equals("Desync"))
                .map(Mark::tick)
                .toList();
    }
}
