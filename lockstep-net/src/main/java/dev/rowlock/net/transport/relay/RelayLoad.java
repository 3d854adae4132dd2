package dev.rowlock.net.transport.relay;

/**
 * What a relay holds now, and how much it has passed on.
 *
 * @param rooms those that are open
 * @param connections in a room, or yet to enter one
 * @param packetsRelayed since it started
 */
public record RelayLoad(int rooms, int connections, long packetsRelayed) {}
