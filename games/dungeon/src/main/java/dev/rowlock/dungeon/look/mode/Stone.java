package dev.rowlock.dungeon.look.mode;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.space.TileFlag;

/**
 * What a place is built of. Floors are dark and cool, so that threats stand out, and walls are low, so that they hide
 * nothing.
 *
 * @param post a wall's outer corner
 * @param glow the colour of its lights
 */
public record Stone(
        TileStyle floor,
        TileStyle worn,
        TileStyle cracked,
        TileStyle inlay,
        TileStyle rune,
        TileStyle wall,
        TileStyle post,
        int glow) {
    /** The rock behind the walls. */
    public static final TileStyle BEDROCK = new TileStyle(' ', 0x0B0C16, 0.6f, Texture.ROUGH, 0x121422);

    /** Slabs and bricks. */
    public static Stone dressed(int floor, int wall, int glow) {
        int seam = darker(floor, 0.35f);
        int inlay = Colors.mix(floor, wall, 0.3f);
        return new Stone(
                new TileStyle(' ', floor, 0, Texture.SLABS, seam),
                new TileStyle(' ', darker(floor, 0.08f), 0, Texture.SLABS, seam),
                new TileStyle('.', darker(floor, 0.05f), 0, Texture.CRACKED, seam),
                new TileStyle(' ', inlay, 0, Texture.BRICKS, seam),
                new TileStyle('.', inlay, 0, Texture.RUNE, Colors.mix(inlay, glow, 0.35f)),
                new TileStyle('#', wall, 0.6f, Texture.BRICKS, darker(wall, 0.35f)),
                new TileStyle(
                        '#', Colors.mix(wall, Colors.WHITE, 0.08f), 0.8f, Texture.RUNE, Colors.mix(wall, glow, 0.5f)),
                glow);
    }

    /** Unworked rock, whose inlay is moss. */
    public static Stone rough(int floor, int wall, int glow) {
        int mottle = darker(floor, 0.3f);
        int moss = Colors.mix(floor, darker(glow, 0.6f), 0.3f);
        return new Stone(
                new TileStyle(' ', floor, 0, Texture.ROUGH, mottle),
                new TileStyle(' ', darker(floor, 0.04f), 0, Texture.ROUGH, mottle),
                new TileStyle('.', floor, 0, Texture.ROUGH, darker(floor, 0.45f)),
                new TileStyle(' ', floor, 0, Texture.ROUGH, moss),
                new TileStyle(',', Colors.mix(floor, moss, 0.25f), 0, Texture.ROUGH, moss),
                new TileStyle('#', wall, 0.75f, Texture.ROUGH, darker(wall, 0.4f)),
                new TileStyle('#', darker(wall, 0.1f), 0.5f, Texture.ROUGH, darker(wall, 0.4f)),
                glow);
    }

    /** A number from 0 to 99 that looks random and depends only on the tile. */
    public static int roll(int x, int y) {
        int hash = (x * 0x9E3779B9 ^ y * 0x85EBCA6B) * 0xC2B2AE35;
        return (hash >>> 16) % 100;
    }

    /** How a tile looks among its neighbours. */
    public TileStyle styleAt(TileFlag walls, int x, int y, boolean isInlaid) {
        if (walls.get(x, y)) {
            return wallAt(walls, x, y);
        }
        int roll = roll(x, y);
        if (isInlaid) {
            return roll < 12 ? rune : inlay;
        }
        if (roll < 6) {
            return cracked;
        }
        return roll < 35 ? worn : floor;
    }

    private TileStyle wallAt(TileFlag walls, int x, int y) {
        boolean endsAcross = !walls.get(x - 1, y) || !walls.get(x + 1, y);
        boolean endsDown = !walls.get(x, y - 1) || !walls.get(x, y + 1);
        if (endsAcross && endsDown) {
            return post;
        }
        boolean isBuried = !endsAcross
                && !endsDown
                && walls.get(x - 1, y - 1)
                && walls.get(x + 1, y - 1)
                && walls.get(x - 1, y + 1)
                && walls.get(x + 1, y + 1);
        return isBuried && !isInPillar(walls, x, y) ? BEDROCK : wall;
    }

    /** Whether a buried tile has open floor within three tiles to both east and west. */
    private static boolean isInPillar(TileFlag walls, int x, int y) {
        return (!walls.get(x - 2, y) || !walls.get(x - 3, y)) && (!walls.get(x + 2, y) || !walls.get(x + 3, y));
    }

    private static int darker(int color, float share) {
        return Colors.mix(color, 0, share);
    }
}
