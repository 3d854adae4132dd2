package dev.rowlock.cli.content;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.HostScript;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Patches a host's match whenever an edit is saved in its content folder. Another thread reads the disk. */
public final class FolderWatch implements HostScript, RowObserver {
    private static final long LOOK_EVERY_MS = 300;

    private final Path folder;
    private final AtomicReference<@Nullable Reading> news = new AtomicReference<>();
    private final ScheduledExecutorService looker = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "rowlock-content");
        thread.setDaemon(true);
        return thread;
    });

    // These two belong to the looker's thread.
    private @Nullable Reading seen;
    private @Nullable Reading reported;

    private FolderWatch(Path folder) {
        this.folder = folder;
    }

    /** Has a match follow a folder from its start to its end. */
    public static MatchConfig addTo(MatchConfig config, Path folder) {
        var watch = new FolderWatch(folder);
        return config.script(watch).observer(watch);
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        var unused = looker.scheduleWithFixedDelay(this::look, 0, LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {}

    @Override
    public void onEnd(Ending ending) {
        looker.shutdown();
    }

    @Override
    public void beforeRow(Simulation<?> simulation, Desk desk) {
        Reading reading = news.getAndSet(null);
        if (reading == null) {
            return;
        }
        Content content = reading.content();
        try {
            if (content == null) {
                desk.notice(unchanged(reading.fault()));
            } else if (!content.equals(simulation.content()) && !desk.issue(simulation.patchCommand(content))) {
                news.compareAndSet(null, reading);
            }
        } catch (ContentException e) {
            desk.notice(unchanged(String.valueOf(e.getMessage())));
        }
    }

    // An editor may be halfway through saving, so only what two looks agree on counts.
    private void look() {
        Reading reading = read();
        if (reading.equals(seen) && !reading.equals(reported)) {
            reported = reading;
            news.set(reading);
        }
        seen = reading;
    }

    private Reading read() {
        try {
            return new Reading(Content.fromDirectory(folder), "");
        } catch (ContentException e) {
            return new Reading(null, String.valueOf(e.getMessage()));
        }
    }

    private static String unchanged(String fault) {
        return fault + " The match goes on unchanged.";
    }

    private record Reading(@Nullable Content content, String fault) {}
}
