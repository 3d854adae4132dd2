package dev.rowlock.net.transport.secure;

/** What a finished handshake leaves: who the other side is, and the keys. */
record Session(long identity, Seal seal) {}
