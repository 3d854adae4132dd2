package dev.rowlock.dungeon;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;

/** Bots in every seat, who write straight into the rows of one simulation. It allocates nothing as it plays. */
public final class BotMatch {
    public final Simulation<World> simulation;
    public final World world;

    private final Row row = new Row();
    private final Seat[] seats;
    private int rows;

    public BotMatch(Content content, long seed, int pilots) {
        this(content, seed, pilots, 0);
    }

    /** Axes, buttons and presses take effect some rows after the bot chose them, as a joiner's do. */
    public BotMatch(Content content, long seed, int pilots, int delayRows) {
        this(Setup.of(Sandbox.GAME, seed).withContent(content), pilots, delayRows);
    }

    public BotMatch(Setup setup, int pilots, int delayRows) {
        long seed = setup.seed();
        simulation = new Simulation<>(Sandbox.GAME, setup);
        world = simulation.world();
        seats = new Seat[pilots];
        row.resetAsHold();
        for (int pilot = 0; pilot < pilots; pilot++) {
            seats[pilot] = new Seat(pilot, Sandbox.GAME.bot(world, pilot, seed).orElseThrow(), delayRows);
            row.commands().add(simulation.matchCommands().join(pilot, pilot, "Bot"), Command.HOST);
        }
        simulation.apply(row);
    }

    /** Applies one row, and returns it. The next step reuses it. */
    public Row step() {
        if (simulation.isHolding()) {
            row.resetAsHold();
        } else {
            row.resetAsTick();
        }
        for (Seat seat : seats) {
            seat.play();
        }
        simulation.apply(row);
        rows++;
        return row;
    }

    private final class Seat implements Intent.Actions {
        private final int pilot;
        private final Bot bot;
        private final Intent intent = new Intent(this);
        private final long[] inFlight;
        private long pressed;

        Seat(int pilot, Bot bot, int delayRows) {
            inFlight = new long[delayRows + 1];
            this.pilot = pilot;
            this.bot = bot;
        }

        void play() {
            pressed = 0;
            bot.think(intent);
            inFlight[rows % inFlight.length] = intent.heldBits() | pressed;
            if (row.isTick()) {
                row.setInput(pilot, inFlight[(rows + 1) % inFlight.length]);
            }
        }

        @Override
        public boolean press(long bits) {
            pressed |= bits;
            return row.isTick();
        }

        @Override
        public boolean send(Command command) {
            return row.commands().add(command, pilot);
        }
    }
}
