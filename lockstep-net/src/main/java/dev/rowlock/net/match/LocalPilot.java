package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Intent;
import org.jspecify.annotations.Nullable;

/** A pilot that this peer flies. */
public final class LocalPilot {
    final ActionLog log;

    private final Simulation<?> simulation;
    private final int seat;
    private final Intent intent = new Intent(new Logger());
    private final ByteWriter pressBytes = new ByteWriter(1 + Long.BYTES);
    private final CommandEncoder commandEncoder = new CommandEncoder();
    private @Nullable Bot bot;
    private @Nullable Object worldOfBot;
    private boolean autopilot;
    private boolean closed;
    private int pressesSent;
    private int commandsSent;

    LocalPilot(Simulation<?> simulation, int seat, ActionLog log) {
        this.simulation = simulation;
        this.seat = seat;
        this.log = log;
    }

    /** The pilot's index in the roster, the rows and the game's own tables. */
    public int seat() {
        return seat;
    }

    /**
     * Where to put this pilot's input, at any time between polls. Presses and commands are taken from the
     * first tick until the last; a hold takes commands but no new presses.
     */
    public Intent intent() {
        return intent;
    }

    /**
     * Hands the pilot to the game's bot, or takes it back.
     *
     * @throws IllegalArgumentException if the game has no bot
     */
    public void setAutopilot(boolean on) {
        if (on) {
            renewBot();
        }
        if (autopilot && !on) {
            intent.release();
        }
        autopilot = on;
    }

    /** What became of this pilot's presses. */
    public Tally presses() {
        return log.presses.tally(pressesSent);
    }

    /** What became of this pilot's commands. */
    public Tally commands() {
        return log.commands.tally(commandsSent);
    }

    void think() {
        if (autopilot && isFlying()) {
            renewBot().think(intent);
        }
    }

    /** A content patch replaces the world that a bot reads. */
    private Bot renewBot() {
        if (bot == null || worldOfBot != simulation.world()) {
            bot = newBot(simulation, seat);
            worldOfBot = simulation.world();
        }
        return bot;
    }

    /** Takes no more presses or commands, as none could reach a row. */
    void close() {
        closed = true;
    }

    private boolean isFlying() {
        return !closed && simulation.roster().isPresent(seat);
    }

    private static <W> Bot newBot(Simulation<W> simulation, int seat) {
        return simulation
                .game()
                .bot(simulation.world(), seat, simulation.setup().seed() + seat)
                .orElseThrow(() -> new IllegalArgumentException(
                        "The game " + simulation.game().id() + " has no bot."));
    }

    private final class Logger implements Intent.Actions {
        @Override
        public boolean press(long bits) {
            if (!isFlying() || simulation.isHolding()) {
                return false;
            }
            pressesSent++;
            pressBytes.reset().putSparseLong(bits);
            return append(log.presses, pressBytes);
        }

        @Override
        public boolean send(Command command) {
            command.type().requireSender(CommandType.Sender.PILOT);
            if (!isFlying()) {
                return false;
            }
            ByteWriter encoded = commandEncoder.encode(command);
            commandsSent++;
            return append(log.commands, encoded);
        }

        private boolean append(ActionQueue queue, ByteWriter payload) {
            boolean taken = log.add(queue, payload.buffer(), 0, payload.length(), 0);
            if (!taken) {
                queue.countDiscarded();
            }
            return taken;
        }
    }
}
