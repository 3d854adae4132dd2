package dev.rowlock.net.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Boats that drift in a seeded wind. At five ticks a second it has a keyframe every 150. */
record Drift(int rulesVersion, BiConsumer<Rules, Boats> bug) implements Game<Drift.Boats> {
    static final int KEYFRAME_TICKS = 150;
    static final long STEER_MASK = 0xFF;
    static final long HOP_BIT = 1 << 8;
    static final Drift SOUND = with((rules, boats) -> {});

    static Drift with(BiConsumer<Rules, Boats> bug) {
        return new Drift(1, bug);
    }

    /** A build that does something more on one tick. */
    static Drift onTick(int tick, Consumer<Boats> action) {
        return with((rules, boats) -> rules.system("bug", () -> {
            if (rules.tick() == tick) {
                action.accept(boats);
            }
        }));
    }

    @Override
    public String id() {
        return "drift";
    }

    @Override
    public int tickRate() {
        return 5;
    }

    @Override
    public List<LobbyOption> options() {
        return List.of(new LobbyOption("sea", List.of("calm", "rough")));
    }

    @Override
    public Content content() {
        return Content.EMPTY.with("boats.json", "{\"hop\": 7}".getBytes(UTF_8));
    }

    @Override
    public Boats define(Rules rules) {
        var boats = new Boats(rules.state());
        Axis steer = rules.input().axis("steer", 8);
        Press hop = rules.input().press("hop");
        RandomStream wind = rules.state().random("wind");
        rules.system("sail", () -> {
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                boats.gust[pilot] = wind.below(5);
                boats.x[pilot] += (steer.get(pilot) >> 8) + boats.gust[pilot] + (hop.wasPressed(pilot) ? 7 : 0);
            }
        });
        bug.accept(rules, boats);
        return boats;
    }

    static final class Boats extends FixedTable {
        final int[] x = integer("x");

        /** Overwritten on every tick. */
        final int[] gust = integer("gust");

        Boats(State state) {
            super(state, "boats", Row.MAX_PILOTS);
        }
    }
}
