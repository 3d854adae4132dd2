package dev.rowlock.net.match;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * A game that only keeps books. It folds each pilot's presses and orders into hashes that depend on
 * their order, so a test can tell if any was lost, doubled or swapped.
 *
 * @param voteEveryTicks how often the match holds until every pilot has voted; 0 for never
 * @param extra one more step in the definition
 */
record LedgerGame(String id, int rulesVersion, int tickRate, int voteEveryTicks, Consumer<Rules> extra)
        implements Game<LedgerGame.World> {
    static final int TAP_ARGUMENTS = 1000;
    static final int MAX_UNITS = 500;
    static final Duration VOTE_TIMEOUT = Duration.ofSeconds(15);

    static LedgerGame at(int tickRate) {
        return new LedgerGame("ledger", 1, tickRate, 0, rules -> {});
    }

    static long fold(long hash, int value) {
        return hash * 1_000_003 + value + 1;
    }

    LedgerGame votingEvery(int ticks) {
        return new LedgerGame(id, rulesVersion, tickRate, ticks, extra);
    }

    LedgerGame named(String otherId, int version) {
        return new LedgerGame(otherId, version, tickRate, voteEveryTicks, extra);
    }

    LedgerGame with(Consumer<Rules> step) {
        return new LedgerGame(id, rulesVersion, tickRate, voteEveryTicks, step);
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(new LobbyOption("ink", List.of("blue", "red")));
    }

    @Override
    public World define(Rules rules) {
        var world = new World(rules, voteEveryTicks);
        extra.accept(rules);
        return world;
    }

    static final class Books extends FixedTable {
        final long[] taps = bits("taps");
        final long[] orders = bits("orders");
        final long[] actions = bits("actions");
        final int[] steering = fixed("steering");
        final int[] owesVote = integer("owesVote");
        final int[] leftOnTick = integer("leftOnTick");

        Books(State state) {
            super(state, "books", Row.MAX_PILOTS);
        }
    }

    static final class World {
        final Books books;
        final Axis steer;
        final Axis aim;
        final Press tap;
        final Order order;
        final CommandType vote;
        final CommandType restart;
        final EventType tapped;

        World(Rules rules, int voteEveryTicks) {
            books = new Books(rules.state());
            steer = rules.input().axis("steer", 6);
            aim = rules.input().angle("aim", 10);
            tap = rules.input().press("tap", TAP_ARGUMENTS);
            tapped = rules.event("tapped").integer("argument");
            order = rules.command(new Order(books));
            vote = rules.command(new CommandType("vote", CommandType.Sender.PILOT) {
                @Override
                protected void apply(Command command) {
                    books.owesVote[command.sender()] = 0;
                }
            });
            restart = rules.command(hostCommand("restart", rules.roster()::discardPendingInput));
            CommandType closeVote = rules.command(hostCommand("closeVote", () -> Arrays.fill(books.owesVote, 0)));
            rules.hold("vote", this::isAnyVoteOwed, VOTE_TIMEOUT, closeVote);
            rules.onLeave(pilot -> {
                books.leftOnTick[pilot] = rules.tick();
                books.owesVote[pilot] = 0;
            });
            rules.system("books", () -> {
                boolean votes = voteEveryTicks > 0 && rules.tick() % voteEveryTicks == 0;
                for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                    keepBooks(pilot);
                    books.owesVote[pilot] = votes && rules.roster().isPresent(pilot) ? 1 : 0;
                }
            });
        }

        private void keepBooks(int pilot) {
            books.steering[pilot] = steer.get(pilot);
            if (tap.wasPressed(pilot)) {
                books.taps[pilot] = fold(books.taps[pilot], tap.argument(pilot));
                books.actions[pilot] = fold(books.actions[pilot], tap.argument(pilot));
                tapped.emit(pilot, tap.argument(pilot));
            }
        }

        private boolean isAnyVoteOwed() {
            for (int owed : books.owesVote) {
                if (owed != 0) {
                    return true;
                }
            }
            return false;
        }

        private static CommandType hostCommand(String name, Runnable action) {
            return new CommandType(name, CommandType.Sender.HOST) {
                @Override
                protected void apply(Command command) {
                    action.run();
                }
            };
        }
    }

    static final class Order extends CommandType {
        final ListField units = handles("units", MAX_UNITS);
        private final Books books;

        Order(Books books) {
            super("order", Sender.PILOT);
            this.books = books;
        }

        @Override
        protected void apply(Command command) {
            int pilot = command.sender();
            for (int i = 0; i < command.size(units); i++) {
                books.orders[pilot] = fold(books.orders[pilot], command.get(units, i));
                books.actions[pilot] = fold(books.actions[pilot], command.get(units, i));
            }
        }
    }
}
