package dev.rowlock.net.match;

/**
 * A taken seat, as a lobby shows it.
 *
 * @param index the pilot's index in the roster
 * @param name plain text
 * @param ready false while its peer is loading
 */
public record Seat(int index, String name, boolean ready) {}
