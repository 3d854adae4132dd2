package dev.rowlock.bench.dungeon;

import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A recording host and any joiners in one heap, for hours of simulated time; then seeks in what was recorded. */
final class Soak {
    private Soak() {}

    static void measure(String mode, int hours, int peers) throws IOException, ReplayException {
        Figures.print("Heap limit", Runtime.getRuntime().maxMemory() / 1e6, "MB");
        Path file = Files.createTempFile("rowlock-", ".replay");
        try {
            play(mode, hours, peers, file);
            Figures.print("Replay", Files.size(file) / 1e6, "MB");
            Seeks.measure(file);
        } finally {
            Files.delete(file);
        }
    }

    private static void play(String mode, int hours, int peers, Path file) throws ReplayException {
        try (Recorder recorder = Recorder.replace(file, Recorder.Mode.OFFLINE);
                var online = new Online(
                        Bots.GAME, mode, Bots.seating(1).startWith(peers).observer(recorder))) {
            for (int joiner = 1; joiner < peers; joiner++) {
                online.join();
            }
            for (int hour = 1; hour <= hours; hour++) {
                online.play(Duration.ofHours(1));
                Figures.print("Live heap and buffers after hour " + hour, liveBytes() / 1e6, "MB");
            }
        }
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }
}
