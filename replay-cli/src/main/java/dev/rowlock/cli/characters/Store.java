package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The character folder as one match's game thread uses it: every call returns at once, and answers come later. */
final class Store implements AutoCloseable {
    final CharacterFolder folder;
    final Scribe scribe;
    final Consumer<String> notices;

    /** Why the latest write of a character failed, by its name. */
    final Map<String, Failure> unsaved = new LinkedHashMap<>();

    /** The scribe's own. */
    private final List<CharacterFile> claimed = new ArrayList<>();

    private boolean isClosed;

    Store(CharacterFolder folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
        scribe = new Scribe(folder.path);
    }

    /** Runs a job that locks a file. The lock lasts until {@link #release} or {@link #close}. */
    void claim(Scribe.Job<CharacterFile> job, Consumer<CharacterFile> onResult, Consumer<Failure> onFailure) {
        scribe.ask(() -> remember(job.run()), file -> unlessClosed(() -> onResult.accept(file)), onFailure);
    }

    /** Unlocks a file once what was queued for it has been written. */
    void release(CharacterFile file) {
        scribe.ask(() -> forget(file), released -> {}, this::tell);
    }

    void tell(Failure failure) {
        notices.accept(failure.sentence());
    }

    /** Finishes every write, unlocks every file, and tells the player whatever went wrong. */
    @Override
    public void close() {
        isClosed = true;
        scribe.ask(this::forgetAll, released -> {}, this::tell);
        scribe.close();
        scribe.deliver();
    }

    private void unlessClosed(Runnable action) {
        if (!isClosed) {
            action.run();
        }
    }

    private CharacterFile remember(CharacterFile file) {
        claimed.add(file);
        return file;
    }

    private boolean forget(CharacterFile file) throws IOException {
        file.close();
        return claimed.remove(file);
    }

    private boolean forgetAll() throws IOException {
        while (!claimed.isEmpty()) {
            forget(claimed.get(0));
        }
        return true;
    }
}
