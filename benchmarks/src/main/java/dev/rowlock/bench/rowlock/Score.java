package dev.rowlock.bench.rowlock;

import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;

final class Score extends Globals {
    final Global enemyHits = integer("enemyHits"), playerHits = integer("playerHits"), deaths = integer("deaths");

    Score(State state) {
        super(state, "score");
    }
}
