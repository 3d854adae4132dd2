package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.land.Land;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** A rectangle of tiles that are alike: they have one character, and one level. */
record Box(char tile, int level, int left, int top, int width, int height) {
    /** Covers a square of rows with few boxes, leaving out plain floor and air. */
    static List<Box> cover(List<String> rows, IntBinaryOperator levelAt) {
        var boxes = new ArrayList<Box>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.size(); ) {
                Box run = runFrom(rows.get(y), x, y, levelAt);
                if (run.tile != Plan.FLOOR) {
                    stack(run, boxes);
                }
                x += run.width;
            }
        }
        return List.copyOf(boxes);
    }

    void build(Stage stage) {
        Land land = stage.land;
        if (tile == Plan.WALL) {
            stage.map.walls().fill(left, top, width, height, true);
        } else if (tile == Plan.PLATFORM) {
            land.platform(left, top, width, height, level);
        } else if (tile == Plan.LAVA) {
            land.lava(left, top, width, height);
        } else if (tile == Plan.PAD) {
            land.pad(left, top, level);
        } else if (Plan.isRamp(tile)) {
            land.ramp(left, top, width, height, level, Plan.climbX(tile), Plan.climbY(tile));
        } else if (level > 0) {
            land.raise(left, top, width, height, level);
        }
    }

    private static Box runFrom(String row, int x, int y, IntBinaryOperator levelAt) {
        char tile = row.charAt(x);
        int level = levelAt.applyAsInt(x, y);
        int end = x + 1;
        while (tile != Plan.PAD
                && end < row.length()
                && row.charAt(end) == tile
                && levelAt.applyAsInt(end, y) == level) {
            end++;
        }
        return new Box(tile, level, x, y, end - x, 1);
    }

    /** Deepens the box just above a run if it is the same, or else starts a new one. */
    private static void stack(Box run, List<Box> boxes) {
        for (int i = 0; i < boxes.size() && run.tile != Plan.PAD; i++) {
            Box box = boxes.get(i);
            if (run.equals(new Box(box.tile, box.level, box.left, box.top + box.height, box.width, 1))) {
                boxes.set(i, new Box(box.tile, box.level, box.left, box.top, box.width, box.height + 1));
                return;
            }
        }
        boxes.add(run);
    }
}
