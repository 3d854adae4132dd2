package dev.rowlock.golden.soak;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.List;
import java.util.Optional;

/** Any game with one more press, which carries a serial number, and books on which serials each seat applied. */
record Audited<W>(Game<W> game, Content content) implements Game<Audited.World<W>> {
    static final int SERIALS = 4000;

    Audited(Game<W> game) {
        this(game, game.content());
    }

    @Override
    public String id() {
        return game.id();
    }

    @Override
    public int rulesVersion() {
        return game.rulesVersion();
    }

    @Override
    public int maxPilots() {
        return game.maxPilots();
    }

    @Override
    public List<LobbyOption> options() {
        return game.options();
    }

    @Override
    public World<W> define(Rules rules) {
        W inner = game.define(rules);
        Press numbered = rules.input().press("numbered", SERIALS);
        var books = new Books(rules.state());
        rules.system("audit", () -> {
            for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
                if (numbered.wasPressed(seat)) {
                    books.enter(seat, numbered.argument(seat));
                }
            }
        });
        return new World<>(inner, numbered, books);
    }

    @Override
    public Optional<Bot> bot(World<W> world, int pilot, long seed) {
        return game.bot(world.inner(), pilot, seed);
    }

    record World<W>(W inner, Press numbered, Books books) {}

    static final class Books extends FixedTable {
        final int[] lastSerial = integer("lastSerial");
        final int[] applied = integer("applied");
        final int[] outOfOrder = integer("outOfOrder");

        Books(State state) {
            super(state, "audit", Row.MAX_PILOTS);
        }

        void enter(int seat, int serial) {
            outOfOrder[seat] += serial <= lastSerial[seat] ? 1 : 0;
            lastSerial[seat] = serial;
            applied[seat]++;
        }
    }
}
