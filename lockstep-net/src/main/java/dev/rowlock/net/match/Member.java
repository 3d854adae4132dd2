package dev.rowlock.net.match;

/**
 * A peer that hosts the match or holds a seat in it.
 *
 * @param identity as the transport proved it
 * @param address where the others can dial it; empty if the host does not know
 * @param connected false once the host has given it up for silent
 */
record Member(long identity, String address, boolean connected) {}
