package dev.rowlock.dungeon.floor;

import java.util.ArrayDeque;
import java.util.List;

/** Checks that a {@link Blueprint} is walled all round, and that a body two tiles wide can reach all of it. */
final class Enclosure {
    private Enclosure() {}

    static void requireWalledAndWhole(List<String> rows, int width) {
        String tiles = String.join("", rows);
        boolean[] reached = reach(tiles, width);
        for (int tile = 0; tile < tiles.length(); tile++) {
            int x = tile % width;
            int y = tile / width;
            boolean isEdge = x == 0 || y == 0 || x == width - 1 || y == rows.size() - 1;
            String place = "tile " + x + " of rows[" + y + "]";
            if (Blueprint.isSolid(tiles.charAt(tile))) {
                continue;
            }
            if (isEdge != (tiles.charAt(tile) == Blueprint.GATE)) {
                throw new IllegalArgumentException(
                        place + (isEdge ? " must be a wall, as it is on the edge" : " is a gate, but not on the edge"));
            }
            if (!reached[tile]) {
                throw new IllegalArgumentException(place + " is cut off; leave ways at least 2 tiles wide");
            }
        }
    }

    /** The tiles that a square of two by two covers as it slides from the first place where it fits. */
    private static boolean[] reach(String tiles, int width) {
        var reached = new boolean[tiles.length()];
        var visited = new boolean[tiles.length()];
        var open = new ArrayDeque<Integer>();
        for (int corner = 0; corner < tiles.length() && open.isEmpty(); corner++) {
            if (fitsSquare(tiles, width, corner)) {
                open.add(corner);
            }
        }
        while (!open.isEmpty()) {
            int corner = open.remove();
            if (fitsSquare(tiles, width, corner) && !visited[corner]) {
                visited[corner] = true;
                reached[corner] = reached[corner + 1] = reached[corner + width] = reached[corner + width + 1] = true;
                open.addAll(List.of(corner - 1, corner + 1, corner - width, corner + width));
            }
        }
        return reached;
    }

    private static boolean fitsSquare(String tiles, int width, int corner) {
        return corner >= 0
                && corner % width < width - 1
                && corner + width < tiles.length()
                && !Blueprint.isSolid(tiles.charAt(corner))
                && !Blueprint.isSolid(tiles.charAt(corner + 1))
                && !Blueprint.isSolid(tiles.charAt(corner + width))
                && !Blueprint.isSolid(tiles.charAt(corner + width + 1));
    }
}
