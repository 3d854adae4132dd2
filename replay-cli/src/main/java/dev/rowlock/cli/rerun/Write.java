package dev.rowlock.cli.rerun;

import java.util.Optional;

/**
 * One store into declared state.
 *
 * @param value what the place held after it, in the column's units
 * @param step the name of the step that was running, or of what ran between rows
 * @param source the game's innermost statement, as a stack trace prints it; empty if the library alone wrote
 */
public record Write(Place place, String value, String step, Optional<String> source) {}
