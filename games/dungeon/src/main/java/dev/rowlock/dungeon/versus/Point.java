package dev.rowlock.dungeon.versus;

/** The middle of a tile, on the ground. */
public record Point(int x, int y, int z) {}
