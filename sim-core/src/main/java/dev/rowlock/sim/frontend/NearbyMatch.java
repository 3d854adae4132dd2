package dev.rowlock.sim.frontend;

/**
 * A match on the local network.
 *
 * @param name what its host is called
 * @param room the first half of its invite; the host tells friends the rest
 * @param build what its host runs
 * @param isJoinable whether that is the same game and rules as here
 */
public record NearbyMatch(String name, String room, String build, boolean isJoinable) {}
