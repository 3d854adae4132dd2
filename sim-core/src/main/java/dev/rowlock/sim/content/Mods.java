package dev.rowlock.sim.content;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;

/** Starts, checks and loads the folders that take the place of one game's built-in content. */
public final class Mods {
    private final Content builtIn;
    private final Consumer<Content> trial;

    /**
     * The mods of a game.
     *
     * @param trial defines the game with some content in every way that it can be set up, as {@code Setup.tryAll} does
     */
    public Mods(Content builtIn, Consumer<Content> trial) {
        this.builtIn = builtIn;
        this.trial = trial;
    }

    /**
     * The start of a mod, as UTF-8 text by relative path: each built-in file as its author wrote it, and in
     * {@code schemas/} a JSON Schema for it, which the file names so that editors find it.
     */
    public SortedMap<String, String> starterFiles() {
        return StarterFiles.of(builtIn, trial);
    }

    /**
     * Loads a folder that passes the {@link #check}.
     *
     * @throws ContentException the first fault, if it does not
     */
    public Content load(Path folder) {
        var inspection = new Inspection(builtIn, trial, folder);
        if (!inspection.faults.isEmpty()) {
            throw inspection.faults.values().iterator().next();
        }
        return inspection.content;
    }

    /**
     * The first fault of each bad file in a folder, counting files that are missing or that the game never reads.
     *
     * @throws ContentException if the folder itself is at fault: unreadable, empty, too large or with a stray file
     */
    public List<ContentException> check(Path folder) {
        return List.copyOf(new Inspection(builtIn, trial, folder).faults.values());
    }
}
