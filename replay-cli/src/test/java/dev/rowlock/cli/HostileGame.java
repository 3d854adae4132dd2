package dev.rowlock.cli;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import java.util.List;
import java.util.Optional;

/** A game in which every name that is free text tries to act on a terminal, a page or a path. */
public final class HostileGame implements Game<HostileGame.World> {
    static final String ID = "../<b>&";
    static final String NAME = ID + "\u001b[2J\u009b\u202e\uffff";

    public HostileGame() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(new LobbyOption(NAME, List.of(NAME)));
    }

    @Override
    public World define(Rules rules) {
        var world = new World(rules);
        rules.system(NAME, () -> world.total.set(world.total.get() + 1));
        return world;
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        return Optional.of(intent -> {});
    }

    public static final class World extends Globals {
        private final Global total = integer("total");

        World(Rules rules) {
            super(rules.state(), "counter");
        }
    }
}
