package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One character's stay in a match. It hands the latest sheet from the game thread to the scribe, allocating nothing. */
final class Visit {
    final CharacterFile file;
    final int number;

    private final Store store;
    private final Runnable writeJob;

    // Shared, under this object's lock.
    private @Nullable Sheet latest;
    private int latestTick;
    private boolean isQueued;

    // The game thread's.
    private boolean isFailing;

    Visit(CharacterFile file, int number, Store store) {
        this.file = file;
        this.number = number;
        this.store = store;
        writeJob = () -> store.scribe.attempt(this::write, this::succeeded, this::failed);
    }

    /** Has a sheet written if it differs from the last, or the last could not be. A slow disk gets only the newest. */
    synchronized void save(Sheet sheet, int tick) {
        if (isFailing || latest == null || !sheet.isSameAs(latest)) {
            latest = sheet.copyInto(latest);
            latestTick = tick;
            if (!isQueued) {
                isQueued = true;
                store.scribe.submit(writeJob);
            }
        }
    }

    /** Whether the last write failed. */
    boolean isFailing() {
        return isFailing;
    }

    private Saved write() throws IOException {
        Sheet sheet;
        int tick;
        synchronized (this) {
            isQueued = false;
            sheet = Objects.requireNonNull(latest).copyInto(null);
            tick = latestTick;
        }
        try {
            file.write(new Saved(file.saved().document().with(sheet), tick));
            return file.saved();
        } catch (ProfileException e) {
            throw new Failure(
                    ExitCode.FAULT,
                    "The character " + file.name + " is not being saved, because " + e.getMessage()
                            + "; report this fault in the game.",
                    e);
        }
    }

    private void succeeded(Saved saved) {
        if (saved.document().isRetired()) {
            store.notices.accept(file.name + " has died and is retired. The record is kept.");
        } else if (isFailing) {
            store.notices.accept(file.name + " is being saved again.");
        }
        isFailing = false;
        store.unsaved.remove(file.name);
    }

    private void failed(Failure failure) {
        if (!isFailing) {
            store.tell(failure);
        }
        isFailing = true;
        store.unsaved.put(file.name, failure.adding(file.name + " stands as last saved."));
    }
}
