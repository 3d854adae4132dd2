package dev.rowlock.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private final Simulation<Shop> simulation = simulate(Shop::new);
    private final Shop shop = simulation.world();
    private final MatchCommands match = simulation.matchCommands();
    private final Row row = new Row();

    @Test
    void commandsRunBeforeTheSystemsWhichRunInOrder() {
        row.commands().add(match.join(0, 1, "Ace"), Command.HOST);

        simulation.apply(row);

        assertEquals(List.of("joined 0", "first 1", "second 1"), shop.log);
        assertEquals(List.of("(commands)", "first", "second", "(end of row)"), simulation.stepNames());
        assertEquals("Ace", simulation.roster().name(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0x1B, -1, 0x110000, 0xD800})
    void aNameInAForgedSnapshotIsStillPlainText(int point) {
        simulation.roster().name.add(0, point);

        assertEquals("\uFFFD", simulation.roster().name(0));
    }

    @Test
    void anObserverSeesEveryStepAndWhatItChangesLastIsHashed() {
        var steps = new ArrayList<Integer>();
        simulation.observe(steps::add);
        simulation.observe(step -> shop.till.set(step));

        simulation.apply(row);
        hold(match.resume(), Command.HOST);

        assertEquals(List.of(0, 1, 2, 3, 0, 3), steps);
        assertEquals(simulation.state().checksum(), simulation.checksum());
    }

    @Test
    void aSeatGoesBackToItsOwnerAndAnyoneElseJoinsAnew() {
        hold(match.join(3, -5, "Ace"), Command.HOST);
        hold(match.join(3, 6, "Intruder"), Command.HOST);
        hold(match.leave(3), Command.HOST);
        assertTrue(simulation.roster().isAway(3));
        hold(match.join(3, -5, "Ace"), Command.HOST);
        hold(match.leave(3), Command.HOST);
        hold(match.join(3, 6, "Other"), Command.HOST);

        assertEquals(List.of("joined 3", "left 3", "returned 3", "left 3", "joined 3"), shop.log);
        assertEquals(0, simulation.tick());
    }

    @Test
    void malformedInvalidAndForbiddenCommandsChangeNothingButTheCounts() {
        hold(match.join(0, 1, "Ace"), Command.HOST);
        int buy = simulation.commands().names().indexOf("buy");
        int[][] malformed = {{}, {1}, {0, 0}, {10, 0}, {1, -1}, {1, 3, 0, 0, 0}, {1, 1}, {1, 1, 6}, {1, 0, 0}};
        for (int[] values : malformed) {
            holdRaw(buy, values);
        }
        holdRaw(200);
        hold(match.leave(0), 0);
        hold(shop.buy.newCommand().set(shop.buy.price, 9), 0);
        hold(shop.buy.newCommand(), Command.HOST);
        hold(shop.buy.newCommand(), 5);
        assertEquals(0, shop.till.get());
        assertEquals(12, simulation.roster().refusedCommands(0));

        holdRaw(buy, 2, 2, 3, 5);

        assertEquals(10, shop.till.get());
        assertEquals(13, simulation.roster().lastCommand(0));
        assertEquals("0 bought source=0 total=10", simulation.events().describe(0));
    }

    @Test
    void aSenderLearnsAtOnceOfAValueOutOfRange() {
        Command command = shop.buy.newCommand();
        var error = assertThrows(IllegalArgumentException.class, () -> command.set(shop.buy.price, 10));
        assertEquals("buy.price must be from 1 to 9, not 10", error.getMessage());
        assertTrue(command.add(shop.buy.tips, 1) && command.add(shop.buy.tips, 2));
        assertFalse(command.add(shop.buy.tips, 1));
    }

    @Test
    void aHoldLastsWhileItIsNeededOrPausedAndSurvivesARestore() {
        hold(match.join(0, 1, "Ace"), Command.HOST);
        hold(shop.buy.newCommand(), 0);
        assertEquals("count", simulation.hold().name());
        hold(match.pause(), 0);
        Simulation<Shop> cold = simulate(Shop::new);
        cold.restore(simulation.state().snapshot());
        assertTrue(cold.isPaused() && cold.hold() != null);

        hold(simulation.hold().onTimeout(), Command.HOST);
        assertTrue(simulation.isHolding());
        assertFalse(shop.log.contains("resumed"));
        hold(match.resume(), Command.HOST);

        assertFalse(simulation.isHolding());
        assertTrue(shop.log.contains("resumed"));
    }

    @Test
    void inputCountsOnlyForPresentPilotsAndDeclaredControls() {
        hold(match.join(0, 1, "Ace"), Command.HOST);
        Snapshot before = simulation.state().snapshot();
        row.resetAsTick();
        row.setInput(0, 1);
        simulation.apply(row);
        long clean = simulation.checksum();

        simulation.restore(before);
        row.setInput(0, -1);
        row.setInput(1, -1);
        simulation.apply(row);

        assertEquals(clean, simulation.checksum());
        assertEquals(1, simulation.roster().lastPress(0));
    }

    @Test
    void eventsPastTheLimitAreCountedAndTheNextRowStartsAfresh() {
        Simulation<Rules> noisy = declaring(rules -> {
            EventType bang = rules.event("bang");
            rules.system("noise", () -> {
                for (int i = 0; rules.tick() == 1 && i < Simulation.MAX_EVENTS_PER_ROW + 5; i++) {
                    bang.emit(i);
                }
            });
        });

        noisy.apply(row);
        assertEquals(5, noisy.events().dropped());
        assertEquals(1, noisy.events().tick(0));
        noisy.apply(row);
        assertEquals(0, noisy.events().size() + noisy.events().dropped());
    }

    @Test
    void theIdentityCoversStateControlsAndCommands() {
        RulesIdentity bare = declaring(rules -> {}).identity();

        assertEquals(bare, declaring(rules -> rules.event("harmless")).identity());
        assertNotEquals(bare, declaring(rules -> rules.state().random("dice")).identity());
        assertNotEquals(bare, declaring(rules -> rules.input().button("fire")).identity());
        assertNotEquals(bare, declaring(rules -> rules.command(shop.new Buy())).identity());
    }

    @Test
    void aWrongOptionOrALateDeclarationIsAnError() {
        Setup setup = simulation.setup();
        var error = assertThrows(
                IllegalArgumentException.class,
                () -> new Simulation<>(simulation.game(), setup.withOption("mode", "hard")));
        assertEquals("The game test has no option 'mode'.", error.getMessage());
        assertThrows(
                IllegalStateException.class,
                () -> declaring(rules -> {}).world().system("late", () -> {}));
    }

    private void hold(Command command, int sender) {
        row.resetAsHold();
        row.commands().add(command, sender);
        simulation.apply(row);
    }

    private void holdRaw(int type, int... values) {
        row.resetAsHold();
        row.commands().add(type, 0, values.length);
        for (int i = 0; i < values.length; i++) {
            row.commands().setValue(0, i, values[i]);
        }
        simulation.apply(row);
    }

    private static Simulation<Rules> declaring(Consumer<Rules> declarations) {
        return simulate(rules -> {
            declarations.accept(rules);
            return rules;
        });
    }

    private static <W> Simulation<W> simulate(Function<Rules, W> definition) {
        var game = new Game<W>() {
            @Override
            public String id() {
                return "test";
            }

            @Override
            public int rulesVersion() {
                return 1;
            }

            @Override
            public W define(Rules rules) {
                return definition.apply(rules);
            }
        };
        return new Simulation<>(game, Setup.of(game, 1));
    }

    /** Holds the match whenever there is money in the till. */
    private static final class Shop extends Globals {
        final Global till = integer("till");
        final List<String> log = new ArrayList<>();
        final EventType bought;
        final Buy buy;

        Shop(Rules rules) {
            super(rules.state(), "shop");
            rules.input().press("ring");
            bought = rules.event("bought").integer("total");
            buy = rules.command(new Buy());
            CommandType empty = rules.command(new CommandType("empty", CommandType.Sender.HOST) {
                @Override
                protected void apply(Command command) {
                    till.set(0);
                }
            });
            rules.hold("count", () -> till.get() > 0, Duration.ofSeconds(1), empty);
            rules.system("first", () -> log.add("first " + rules.tick()));
            rules.system("second", () -> log.add("second " + rules.tick()));
            rules.onJoin(pilot -> log.add("joined " + pilot));
            rules.onLeave(pilot -> log.add("left " + pilot));
            rules.onReturn(pilot -> log.add("returned " + pilot));
            rules.onResume(() -> log.add("resumed"));
        }

        final class Buy extends CommandType {
            final Field price = integer("price", 1, 9);
            final ListField tips = integers("tips", 2, 0, 5);

            Buy() {
                super("buy", Sender.PILOT);
            }

            @Override
            protected boolean isValid(Command command) {
                return command.get(price) != 9;
            }

            @Override
            protected void apply(Command command) {
                till.add(command.get(price));
                for (int i = 0; i < command.size(tips); i++) {
                    till.add(command.get(tips, i));
                }
                bought.emit(command.sender(), till.get());
            }
        }
    }
}
