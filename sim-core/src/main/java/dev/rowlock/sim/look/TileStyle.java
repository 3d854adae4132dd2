package dev.rowlock.sim.look;

/**
 * How a square of terrain looks.
 *
 * @param glyph stands for it in a terminal
 * @param color of its top; a wall's sides are darker
 * @param height in tiles: 0 for a floor, more for a wall, which blocks sight
 * @param texture the pattern on its faces
 * @param accent the colour of that pattern's lines
 */
public record TileStyle(char glyph, int color, float height, Texture texture, int accent) {
    /** A dark, paved floor. */
    public static final TileStyle FLOOR = new TileStyle(' ', 0x232842, 0, Texture.SLABS, 0x171A2E);

    /** A brick wall. */
    public static final TileStyle WALL = new TileStyle('#', 0x566089, 1, Texture.BRICKS, 0x343B5C);

    /** Patterns that each frontend makes in its own way. */
    public enum Texture {
        /** One stone to a tile, with a seam around it. */
        SLABS,
        /** A slab with a crack across it. */
        CRACKED,
        /** Staggered courses of small stones. */
        BRICKS,
        /** A slab with a diamond that glows in the accent colour. */
        RUNE,
        /** Unworked rock with no seams, mottled with the accent colour. */
        ROUGH,
        /** A riveted plate with slots in the accent colour. */
        GRATE,
        /** A crust over slow currents that glow in the accent colour, for lava. */
        MOLTEN
    }
}
