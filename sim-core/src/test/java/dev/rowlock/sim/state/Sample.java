package dev.rowlock.sim.state;

import java.util.List;
import java.util.SplittableRandom;

/** A state with one of everything. */
final class Sample {
    final State state;
    final Crowd crowd;
    final Things things;
    final Score score;
    final RandomStream dice;

    Sample(long seed) {
        state = new State(seed);
        crowd = new Crowd(state, 16);
        things = new Things(state, 8);
        score = new Score(state);
        dice = state.random("dice");
    }

    /** Makes changes that depend on the seed and on all that the state holds, free lists included. */
    Sample churn(long seed, int steps) {
        var random = new SplittableRandom(seed);
        for (int step = 0; step < steps; step++) {
            int pick = random.nextInt(16);
            switch (random.nextInt(6)) {
                case 0, 1 -> addToCrowd();
                case 2 -> addThing();
                case 3 -> {
                    if (things.isLive(pick / 2)) {
                        things.remove(pick / 2);
                    }
                }
                case 4 -> {
                    if (pick < crowd.size()) {
                        crowd.remove(pick);
                    }
                }
                default -> score.points.add(dice.below(100));
            }
        }
        return this;
    }

    private void addToCrowd() {
        int row = crowd.add();
        if (row != Table.NO_ROW) {
            crowd.x[row] += dice.nextInt();
            crowd.big[row] += (long) dice.nextInt() << 20;
        }
    }

    private void addThing() {
        int slot = things.add();
        if (slot != Table.NO_ROW) {
            things.owner[slot] = things.handleOf(slot);
            things.bag.add(slot, dice.below(2));
        }
    }

    static final class Crowd extends DenseTable {
        final int[] id = ids("id");
        final int[] x = fixed("x");
        final int[] facing = angle("facing");
        final long[] big = longs("big");

        Crowd(State state, int capacity) {
            super(state, "crowd", capacity);
        }
    }

    static final class Things extends SlotTable {
        final int[] owner = handle("owner");
        final int[] marks = flags("marks", List.of("wet", "hot"));
        final RowLists bag = list("bag", List.of("key", "gem"), 3);

        Things(State state, int capacity) {
            super(state, "things", capacity);
        }
    }

    static final class Score extends Globals {
        final Global points = integer("points");
        final Global mood = enumerated("mood", List.of("calm", "wild"));

        Score(State state) {
            super(state, "score");
        }
    }
}
