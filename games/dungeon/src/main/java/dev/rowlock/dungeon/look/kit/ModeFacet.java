package dev.rowlock.dungeon.look.kit;

/** A mode's share of the presenter, which also dresses the place and gives the results. */
public interface ModeFacet extends Facet {
    /** Sets the terrain. It comes first in a frame, since a new place is a cut. */
    void drawPlace();
}
