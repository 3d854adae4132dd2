package dev.rowlock.bench.dungeon;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Summary;
import dev.rowlock.sim.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The bytes that play takes on the wire and in a replay. Time is simulated, so every machine gives the same figures. */
final class Traffic {
    private static final Duration PLAY = Duration.ofMinutes(2);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int JOINERS = 3;

    private Traffic() {}

    /** The replay rows of two pilots, the traffic of four, and how long a fifth takes to join them. */
    static void measure(String name, Game<World> game, String mode) throws IOException, ReplayException {
        measureRows(name, game, mode);
        try (var online = new Online(game, mode, Bots.seating(1).startWith(JOINERS + 1))) {
            Online.Peer joiner = online.join();
            for (int more = 1; more < JOINERS; more++) {
                online.join();
            }
            online.play(PLAY);
            double kiloSeconds = 1e3 * PLAY.toSeconds();
            Figures.print(name + " down", online.host.bytesOnTheWire() / kiloSeconds / JOINERS, "KB/s");
            Figures.print(name + " up", joiner.bytesOnTheWire() / kiloSeconds, "KB/s");

            long startNanos = online.network.elapsedNanos();
            if (!online.network.runUntil(online.join()::isPlaying, PATIENCE)) {
                throw new IllegalStateException("The late joiner did not get in.");
            }
            Figures.print(name + " late join", (online.network.elapsedNanos() - startNanos) / 1e6, "ms");
        }
    }

    private static void measureRows(String name, Game<World> game, String mode) throws IOException, ReplayException {
        Path file = Files.createTempFile("rowlock-", ".replay");
        try {
            try (Recorder recorder = Recorder.replace(file, Recorder.Mode.OFFLINE);
                    var online =
                            new Online(game, mode, Bots.seating(1).startWith(2).observer(recorder))) {
                online.join();
                online.play(PLAY);
            }
            try (Replay replay = Replay.open(file)) {
                Summary summary = replay.summary();
                Figures.print(name + " rows", (double) summary.rowBytes() / summary.ticks(), "bytes a tick");
            }
        } finally {
            Files.delete(file);
        }
    }
}
