package dev.rowlock.sim.frontend;

import java.nio.file.Path;

/**
 * A line in the list of replays.
 *
 * @param file what to hand to {@link Application#watch}
 * @param title when it was played
 * @param summary who played and for how long, or why the file cannot be read
 */
public record SavedReplay(Path file, String title, String summary) {}
