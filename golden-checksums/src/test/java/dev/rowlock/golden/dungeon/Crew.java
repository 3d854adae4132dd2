package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The pilots and the host of a match that a tour directs. They act through rows alone, and a tour waits for what it
 * wants instead of counting ticks, so it comes out right under other rules too.
 */
final class Crew implements AutoCloseable {
    private static final int PATIENCE_ROWS = 12_000;
    private static final int RENEW_BOTS_EVERY_ROWS = 600;
    private static final int CHECKSUM_EVERY_ROWS = 30;
    private static final Bot HANDS_OFF = Intent::release;

    final Simulation<World> simulation;
    final Census census = new Census();

    private final RowObserver recorder;
    private final List<Seat> seats =
            IntStream.range(0, Pilots.SEATS).mapToObj(Seat::new).toList();
    private final Row row = new Row();
    private int rows;

    /** The first so many pilots join, with their hands off the controls. */
    Crew(Setup setup, int pilots, RowObserver recorder) {
        this.recorder = recorder;
        simulation = new Simulation<>(GAME, setup);
        recorder.onStart(simulation);
        census.onStart(simulation);
        row.resetAsHold();
        IntStream.range(0, pilots).forEach(this::join);
        step();
    }

    World world() {
        return simulation.world();
    }

    /** Seats a pilot in the next row, or brings back the one who left the seat. */
    void join(int pilot) {
        issue(simulation.matchCommands().join(pilot, pilot + 1, "Pilot " + (pilot + 1)));
    }

    /** Puts a host's command in the next row. */
    void issue(Command command) {
        row.commands().add(command, Command.HOST);
    }

    /** Plays a row with a pilot's command in it, which the rules must accept. */
    void send(int pilot, Command command) {
        int refusals = simulation.roster().refusedCommands(pilot);
        row.commands().add(command, pilot);
        step();
        if (simulation.roster().refusedCommands(pilot) != refusals) {
            throw new AssertionError("The rules refused " + command.type().name() + " at tick " + simulation.tick());
        }
    }

    /** Queues a press. A pilot makes one in each tick. */
    void press(int pilot, Press press, int argument) {
        seats.get(pilot).intent.press(press, argument);
    }

    /** Puts other content in force, and gives each seat that had the game's bot one for the new world. */
    void patch(Content content) {
        issue(simulation.patchCommand(content));
        step();
        renewBots();
    }

    void autopilot(int pilot) {
        steer(pilot, GAME.bot(world(), pilot, rows).orElseThrow());
        seats.get(pilot).isOnAutopilot = true;
    }

    void handsOff(int pilot) {
        steer(pilot, HANDS_OFF);
    }

    void steer(int pilot, Bot player) {
        Seat seat = seats.get(pilot);
        seat.intent.release();
        seat.player = player;
        seat.isOnAutopilot = false;
    }

    /** Has a pilot make straight for a point, from now on. */
    void headFor(int pilot, int x, int y) {
        steer(pilot, intent -> {
            Pilots pilots = world().pilots();
            int heading = Fixed.atan2(y - pilots.y[pilot], x - pilots.x[pilot]);
            intent.set(world().controls().moveX, Fixed.cos(heading));
            intent.set(world().controls().moveY, Fixed.sin(heading));
        });
    }

    /** Plays until a pilot who walks straight is within a tile of a point. */
    void walk(int pilot, int x, int y) {
        headFor(pilot, x, y);
        playUntil("the end of a walk", () -> world().pilots().distanceSquared(pilot, x, y) < Fixed.square(Fixed.ONE));
        handsOff(pilot);
    }

    void forEachPilot(IntConsumer action) {
        IntStream.range(0, Pilots.SEATS).filter(simulation.roster()::isPresent).forEach(action);
    }

    void play(int count) {
        for (int i = 0; i < count; i++) {
            step();
        }
    }

    /** Plays until the match has reached some parts of the {@link Census}. */
    void reach(String... parts) {
        reachBy(() -> {}, parts);
    }

    /** The same, doing something before each row. */
    void reachBy(Runnable deed, String... parts) {
        List<String> wanted = List.of(parts);
        playUntil(
                () -> census.missing(wanted).toString(),
                () -> census.missing(wanted).isEmpty(),
                deed);
    }

    /** The same, until nothing of some sorts is missing but the exceptions. */
    void reachAllBut(Set<String> exceptions, Runnable deed, String... sorts) {
        var wanted = census.missing(List.of(sorts));
        wanted.removeAll(exceptions);
        reachBy(deed, wanted.toArray(String[]::new));
    }

    void playUntil(String goal, BooleanSupplier isReached) {
        playUntil(() -> goal, isReached, () -> {});
    }

    @Override
    public void close() {
        recorder.onEnd(new Ending(Ending.Reason.FINISHED, "The tour is over."));
    }

    private void playUntil(Supplier<String> goal, BooleanSupplier isReached, Runnable deed) {
        int firstRow = rows;
        while (!isReached.getAsBoolean()) {
            if (rows - firstRow > PATIENCE_ROWS) {
                throw new AssertionError(
                        "By tick " + simulation.tick() + " the tour had waited in vain for " + goal.get());
            }
            // Whatever a bot is stuck on, a new one has not thought of it.
            if (rows % RENEW_BOTS_EVERY_ROWS == 0) {
                renewBots();
            }
            deed.run();
            step();
        }
    }

    private void renewBots() {
        seats.stream().filter(seat -> seat.isOnAutopilot).forEach(seat -> autopilot(seat.pilot));
    }

    private void step() {
        seats.forEach(Seat::play);
        row.setAddress(0, rows + 1, simulation.tick() + (row.isTick() ? 1 : 0));
        simulation.apply(row);
        if (rows++ % CHECKSUM_EVERY_ROWS == 0) {
            row.setChecksum(simulation.checksum(), simulation.state().chain());
        }
        recorder.onRow(simulation, row);
        census.onRow(simulation, row);
        if (simulation.isHolding()) {
            row.resetAsHold();
        } else {
            row.resetAsTick();
        }
    }

    private final class Seat implements Intent.Actions {
        final int pilot;
        final Intent intent = new Intent(this);
        Bot player = HANDS_OFF;
        boolean isOnAutopilot;

        private final Queue<Long> presses = new ArrayDeque<>();

        Seat(int pilot) {
            this.pilot = pilot;
        }

        void play() {
            if (simulation.roster().isPresent(pilot)) {
                player.think(intent);
                if (row.isTick()) {
                    row.setInput(pilot, intent.heldBits() | (presses.isEmpty() ? 0 : presses.remove()));
                }
            }
        }

        @Override
        public boolean press(long bits) {
            return row.isTick() && presses.add(bits);
        }

        @Override
        public boolean send(Command command) {
            return row.commands().add(command, pilot);
        }
    }
}
