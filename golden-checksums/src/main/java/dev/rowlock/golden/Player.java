package dev.rowlock.golden;

import static dev.rowlock.golden.Luck.oneIn;

import dev.rowlock.golden.Script.Style;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.math.Fixed;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Plays one pilot of any game, knowing only its declared controls and commands. */
final class Player {
    private static final int MASH_EVERY_TICKS = 2;
    private static final int ORDER_EVERY_TICKS = 4;

    private final SplittableRandom random;
    private final InputLayout layout;
    private final CommandForge commands;
    private final Supplier<Optional<Bot>> newBot;
    private final int second;
    private Style style = Style.STEER;
    private Optional<Bot> bot = Optional.empty();

    <W> Player(Simulation<W> simulation, int pilot, SplittableRandom random) {
        this.random = random;
        layout = simulation.input();
        commands = new CommandForge(simulation, CommandType.Sender.PILOT, random);
        newBot = () -> simulation.game().bot(simulation.world(), pilot, random.nextLong());
        second = simulation.game().tickRate();
    }

    void takeUp(Style next) {
        style = next;
        bot = next == Style.BOT ? newBot.get() : Optional.empty();
    }

    /** Plays one tick. */
    void play(Intent intent) {
        switch (style) {
            case IDLE -> intent.release();
            case STEER -> improvise(intent, second / 2, second, 2 * second);
            case MASH -> improvise(intent, MASH_EVERY_TICKS, MASH_EVERY_TICKS, second);
            case ORDER -> improvise(intent, second / 2, second, ORDER_EVERY_TICKS);
            case BOT ->
                bot.ifPresentOrElse(present -> present.think(intent), () -> improvise(intent, second, second, second));
        }
    }

    private void improvise(Intent intent, int holdTicks, int pressEveryTicks, int commandEveryTicks) {
        for (Axis axis : layout.axes()) {
            if (oneIn(random, holdTicks)) {
                intent.set(axis, axis.isAngle() ? random.nextInt(Fixed.TURN) : tilt());
            }
        }
        for (Button button : layout.buttons()) {
            if (oneIn(random, holdTicks)) {
                intent.set(button, random.nextBoolean());
            }
        }
        if (!layout.presses().isEmpty() && oneIn(random, pressEveryTicks)) {
            Press press = Luck.pick(random, layout.presses());
            intent.press(press, random.nextInt(press.arguments()));
        }
        if (oneIn(random, commandEveryTicks)) {
            commands.next().ifPresent(intent::send);
        }
    }

    // Mostly keys, and sometimes a stick.
    private int tilt() {
        return oneIn(random, 4) ? random.nextInt(-Fixed.ONE, Fixed.ONE + 1) : random.nextInt(-1, 2) * Fixed.ONE;
    }
}
