package dev.rowlock.bench.plain;

/** How a peer finds paths and bullets' targets. */
public enum Algorithms {
    /** A breadth-first flow field, and a search of the grid for every shot. */
    PLAIN,
    /** Rowlock's own flow field, and its idea of marking the tiles near enemies so that most shots search nothing. */
    BORROWED
}
