package dev.rowlock.net.transport.lan;

/**
 * A match that is announced on the local network. Anyone there can announce anything, so joining still
 * takes the invite.
 *
 * @param name what its host calls it, without control characters
 * @param build what its host runs; one that differs from this peer's will refuse it
 * @param room the public half of its invite
 * @param address what to dial
 */
public record LanMatch(String name, String build, String room, String address) {}
