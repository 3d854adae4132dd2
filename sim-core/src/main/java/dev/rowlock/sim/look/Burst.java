package dev.rowlock.sim.look;

/**
 * A spray of sparks that fly out, slow, fall and fade.
 *
 * @param tilesPerSecond the speed of the fastest at first
 * @param seconds the life of the longest-lived
 * @param radius of each at first, in tiles
 */
public record Burst(int count, float tilesPerSecond, float seconds, float radius) {}
