package dev.rowlock.net.replay;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.StateData;

/** A state's checksum and chain, which together stand for all of a run up to some row. */
record Digest(long checksum, long chain) {
    static Digest of(Row row) {
        return new Digest(row.checksum(), row.chain());
    }

    static Digest of(Keyframe keyframe) {
        return new Digest(keyframe.checksum(), keyframe.chain());
    }

    static Digest of(StateData state) {
        return new Digest(state.checksum(), state.chain());
    }

    static Digest of(EndRecord end) {
        return new Digest(end.checksum(), end.chain());
    }

    boolean matches(Simulation<?> simulation) {
        return simulation.checksum() == checksum && simulation.state().chain() == chain;
    }
}
