package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;

/**
 * A walled square of blocks with at most one pillar in the middle of each. The lanes between blocks are four tiles
 * wide and always clear, so the arena is connected and the largest enemy fits everywhere on them.
 */
final class Arena {
    private static final int BLOCK = 8;
    private static final int HALF_LANE = 2;
    private static final int MIN_PILLAR = 2;
    private static final int MAX_PILLAR = BLOCK - 2 * HALF_LANE;

    /** The outer wall, and the outer half of the lane that runs along it. */
    private static final int MARGIN = 1 + HALF_LANE;

    private final SurvivalSpec.ArenaSpec spec;
    private final Stage stage;
    private final TileMap map;
    private final RandomStream random;

    Arena(State state, Stage stage, SurvivalSpec.ArenaSpec spec) {
        this.spec = spec;
        this.stage = stage;
        map = stage.map;
        random = state.random("arena");
    }

    static int side(SurvivalSpec.ArenaSpec spec) {
        return spec.blocksAcross() * BLOCK + 2 * MARGIN;
    }

    /** Clears the arena and lays out new pillars. */
    void rebuild() {
        stage.begin(Stage.Kind.ARENA);
        map.walls().fill(0, 0, map.width(), map.height(), true);
        map.walls().fill(1, 1, map.width() - 2, map.height() - 2, false);
        for (int row = 0; row < spec.blocksAcross(); row++) {
            for (int column = 0; column < spec.blocksAcross(); column++) {
                if (random.chance(spec.pillarChance())) {
                    raisePillar(MARGIN + column * BLOCK + HALF_LANE, MARGIN + row * BLOCK + HALF_LANE);
                }
            }
        }
    }

    /** Both coordinates of the crossing nearest the middle. */
    int start() {
        return lane(spec.blocksAcross() / 2);
    }

    /** A coordinate on the middle of a lane. Any coordinate {@link #alongLane} goes with it. */
    int acrossLane(RandomStream draws) {
        return lane(draws.between(0, spec.blocksAcross()));
    }

    int alongLane(RandomStream draws) {
        return draws.between(lane(0), lane(spec.blocksAcross()));
    }

    private static int lane(int number) {
        return Fixed.of(MARGIN + number * BLOCK);
    }

    private void raisePillar(int left, int top) {
        int width = random.between(MIN_PILLAR, MAX_PILLAR);
        int height = random.between(MIN_PILLAR, MAX_PILLAR);
        int x = left + random.between(0, MAX_PILLAR - width);
        int y = top + random.between(0, MAX_PILLAR - height);
        map.walls().fill(x, y, width, height, true);
    }
}
