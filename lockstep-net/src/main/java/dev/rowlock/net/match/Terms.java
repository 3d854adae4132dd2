package dev.rowlock.net.match;

/**
 * What the first host decided for the whole match. Every peer is told, since any may come to host it.
 *
 * @param lastTick the match ends after it
 * @param checksumEvery ticks between checksums
 * @param maxPilots seats, from 0 up
 */
record Terms(int lastTick, int checksumEvery, int maxPilots) {}
