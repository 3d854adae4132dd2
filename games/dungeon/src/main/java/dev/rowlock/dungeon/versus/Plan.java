package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Relief;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The map as it was authored. On the ground {@code #} is a wall, {@code .} floor, a digit solid ground so many steps
 * high, {@code ~} lava, and one of {@code < > ^ v} a ramp that climbs that way from the tile behind it. A pad
 * ({@code *}), a spawn ({@code S}) and a supply's letter are level with the tile to their left. On a storey, {@code =}
 * is a platform and {@code .} is air.
 */
final class Plan {
    static final char WALL = '#', FLOOR = '.', LAVA = '~', PAD = '*', SPAWN = 'S', PLATFORM = '=';
    private static final int MIN_SIDE = 20, MAX_SIDE = 64;
    private static final String RAMPS = "<>^v";

    final int side;
    private final List<String> ground;

    /**
     * Checks the rows.
     *
     * @throws ContentException if they are no square, are not walled in, or have a character that means nothing
     */
    Plan(VersusSpec spec) {
        ground = spec.ground();
        side = ground.size();
        require(
                side >= MIN_SIDE && side <= MAX_SIDE,
                "ground",
                "it must have " + MIN_SIDE + " to " + MAX_SIDE + " rows");
        require(spec.storeys().size() < Relief.LAYERS, "storeys", "there can be " + (Relief.LAYERS - 1) + " at most");
        String marks =
                spec.supplies().values().stream().map(VersusSpec.Supply::mark).collect(Collectors.joining());
        require(marks.chars().distinct().count() == marks.length(), "supplies", "each must have a mark of its own");
        check(ground, "ground", "#.123456789~*S" + RAMPS + marks, WALL);
        for (int storey = 0; storey < spec.storeys().size(); storey++) {
            check(spec.storeys().get(storey), "storeys[" + storey + "]", ".=", FLOOR);
        }
    }

    static void require(boolean isMet, String place, String rule) {
        if (!isMet) {
            throw new ContentException(VersusSpec.FILE, place, rule);
        }
    }

    /** Where a ramp climbs to along x: 1, -1, or 0 if it does not. */
    static int climbX(char tile) {
        return tile == '>' ? 1 : tile == '<' ? -1 : 0;
    }

    static int climbY(char tile) {
        return tile == 'v' ? 1 : tile == '^' ? -1 : 0;
    }

    static boolean isRamp(char tile) {
        return RAMPS.indexOf(tile) >= 0;
    }

    char at(int x, int y) {
        return ground.get(y).charAt(x);
    }

    /** The level of a tile, or of a ramp's low end. */
    int levelAt(int x, int y) {
        char tile = at(x, y);
        if (isRamp(tile)) {
            int back = 1;
            while (at(x - back * climbX(tile), y - back * climbY(tile)) == tile) {
                back++;
            }
            return (back - 1) * Land.STEP + plainLevelAt(x - back * climbX(tile), y - back * climbY(tile));
        }
        return plainLevelAt(x, y);
    }

    /** Every tile of the ground that has a character, row by row. */
    List<Point> find(char mark) {
        return IntStream.range(0, side * side)
                .filter(tile -> at(tile % side, tile / side) == mark)
                .mapToObj(tile -> pointAt(tile % side, tile / side))
                .toList();
    }

    private Point pointAt(int x, int y) {
        return new Point(Fixed.of(x) + Fixed.HALF, Fixed.of(y) + Fixed.HALF, levelAt(x, y));
    }

    private int plainLevelAt(int x, int y) {
        char tile = at(x, y);
        if (tile == PAD || (Character.isLetter(tile) && !isRamp(tile))) {
            return plainLevelAt(x - 1, y);
        }
        return Character.isDigit(tile) ? (tile - '0') * Land.STEP : 0;
    }

    private void check(List<String> rows, String layer, String allowed, char edge) {
        require(rows.size() == side, layer, "it must have " + side + " rows, as the ground has");
        for (int y = 0; y < side; y++) {
            String row = rows.get(y);
            String place = layer + "[" + y + "]";
            require(row.length() == side, place, "it must have " + side + " characters, since the map is square");
            require(
                    row.chars().allMatch(tile -> allowed.indexOf(tile) >= 0),
                    place,
                    "it may only have the characters " + allowed);
            String rim = y == 0 || y == side - 1 ? row : "" + row.charAt(0) + row.charAt(side - 1);
            require(rim.chars().allMatch(tile -> tile == edge), place, "the edge of the map must be " + edge);
        }
    }
}
