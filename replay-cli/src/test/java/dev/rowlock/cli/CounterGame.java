package dev.rowlock.cli;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.helper.HelperThread;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Folds all input into one number. Every mode but the first misbehaves in the way that its name says. */
public final class CounterGame implements Game<CounterGame.World> {
    public CounterGame() {}

    @Override
    public String id() {
        return "counter";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(new LobbyOption(
                "mode",
                List.of(
                        "plain",
                        "reads-clock",
                        "prints",
                        "throws",
                        "lacks-bot",
                        "always-reads-clock",
                        "needs-helper")));
    }

    @Override
    public World define(Rules rules) {
        var world = new World(rules);
        rules.system("count", world::count);
        rules.system("misbehave", () -> world.misbehave(rules.tick(), rules.helper()));
        return world;
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        if (world.mode.equals("lacks-bot")) {
            return Optional.empty();
        }
        var random = new SplittableRandom(seed);
        return Optional.of(intent -> {
            if (random.nextInt(10) == 0) {
                intent.set(world.lever, random.nextInt(-65_536, 65_536));
                intent.press(world.bump);
            }
        });
    }

    public static final class World extends Globals {
        private final Global total = integer("total");
        private final Axis lever;
        private final Press bump;
        private final String mode;

        World(Rules rules) {
            super(rules.state(), "counter");
            lever = rules.input().axis("lever", 8);
            bump = rules.input().press("bump");
            mode = rules.option("mode");
        }

        private void count() {
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                total.set(31 * total.get() + lever.get(pilot) + (bump.wasPressed(pilot) ? 1 : 0));
            }
        }

        private void misbehave(int tick, Helper helper) {
            if ((mode.equals("reads-clock") && tick == 40) || mode.equals("always-reads-clock")) {
                total.set((int) System.nanoTime());
            } else if (mode.equals("prints")) {
                System.out.println("tick " + tick + ".");
            } else if (mode.equals("throws") && tick == 40) {
                throw new IllegalStateException("the counter broke");
            } else if (mode.equals("needs-helper") && !(helper instanceof HelperThread)) {
                throw new IllegalStateException("no thread was lent");
            }
        }
    }
}
