package dev.rowlock.net.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Tunable;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.Optional;

/** A belt that moves by its content's speed times a tunable gear. Its bot shouts the speed that it reads. */
public final class Treadmill implements Game<Treadmill.World> {
    static final String FILE = "belt.json";

    static Content belt(int speed, int lanes) {
        return Content.EMPTY.with(FILE, ("{\"speed\": " + speed + ", \"lanes\": " + lanes + "}").getBytes(UTF_8));
    }

    @Override
    public String id() {
        return "treadmill";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Content content() {
        return belt(1, 1);
    }

    @Override
    public World define(Rules rules) {
        Belt belt = rules.content().read(FILE, Belt.class);
        var lanes = new Lanes(rules.state(), belt.lanes());
        Tunable gear = rules.tunable("gear", 0, 5, 1);
        var world = new World(belt, lanes, rules.input().press("shout", 100), rules.event("moved"));
        rules.system("belt", () -> {
            lanes.distance[0] += belt.speed() * gear.get();
            world.moved().emit(rules.tick());
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                if (world.shout().wasPressed(pilot)) {
                    lanes.lastShout[0] = world.shout().argument(pilot);
                }
            }
        });
        return world;
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        return Optional.of(intent -> {
            if (world.lanes().lastShout[0] != world.belt().speed()) {
                intent.press(world.shout(), world.belt().speed());
            }
        });
    }

    record Belt(@Range(min = "0", max = "99") int speed, int lanes) {}

    public record World(Belt belt, Lanes lanes, Press shout, EventType moved) {
        int distance() {
            return lanes.distance[0];
        }
    }

    static final class Lanes extends FixedTable {
        final int[] distance = integer("distance");
        final int[] lastShout = integer("lastShout");

        Lanes(State state, int count) {
            super(state, "lanes", count);
        }
    }
}
