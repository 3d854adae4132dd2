package dev.rowlock.net.replay;

import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.file.Draft;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Writes a {@link DesyncBundle} for each desync of a match, on a thread of its own, which starts with the
 * first one. A file appears whole or not at all, and trouble never reaches the match. Close the match
 * first and the recorder after it.
 */
public final class DesyncRecorder implements RowObserver, AutoCloseable {
    /** Later desyncs of a match get no file, so that peers who keep causing them cannot fill the disk. */
    static final int MAX_BUNDLES = 16;

    private static final long CLOSE_TIMEOUT_SECONDS = 10;
    private static final DateTimeFormatter UTC_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path folder;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(DesyncRecorder::newWriterThread);
    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
    private int bundles;

    /** A recorder into a folder, which it makes when it first needs it. */
    public DesyncRecorder(Path folder) {
        this.folder = folder;
    }

    /** Takes the next outcome not yet taken. It allocates nothing while there is none; the last comes by {@link #close}. */
    public Optional<Outcome> poll() {
        return Optional.ofNullable(outcomes.poll());
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    @Override
    public void onDesync(Simulation<?> simulation, Desync desync) {
        if (bundles < MAX_BUNDLES) {
            bundles++;
            writer.execute(() -> outcomes.add(save(simulation, desync)));
        }
    }

    /** Waits until every bundle is written, for ten seconds at most. */
    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Outcome save(Simulation<?> simulation, Desync desync) {
        Path file = folder.resolve(fileName(simulation.identity().gameId(), desync.tick()));

        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (Draft draft = Draft.of(file)) {
                DesyncBundle.write(simulation, desync, Files.newOutputStream(draft.path()));
                draft.commit();
            }
            return new Outcome(desync, Optional.of(file), PlainText.of("The desync bundle is " + file));
        } catch (IOException e) {
            String sentence = "Cannot write a desync bundle into " + folder + " (" + Draft.reason(e)
                    + "); check the folder and its disk, or ask the other peer for its bundle.";
            return new Outcome(desync, Optional.empty(), PlainText.of(sentence));
        }
    }

    // It sorts by time and holds nothing that a peer chose. The random part keeps two peers on one machine apart.
    private static String fileName(String gameId, int tick) {
        return gameId.replaceAll("[^\\w-]", "_") + "-" + UTC_TIME.format(Instant.now()) + "-tick-" + tick + "-"
                + UUID.randomUUID().toString().substring(0, 8) + ".desync";
    }

    private static Thread newWriterThread(Runnable work) {
        var thread = new Thread(work, "rowlock-desync-writer");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * How the writing of one bundle went.
     *
     * @param desync what the bundle is about
     * @param file empty if it could not be written
     * @param message tells the user where the file is, or why there is none
     */
    public record Outcome(Desync desync, Optional<Path> file, String message) {}
}
