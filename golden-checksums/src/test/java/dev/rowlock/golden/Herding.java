package dev.rowlock.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.SlotTable;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.steering.Controller;
import java.time.Duration;
import java.util.Optional;

/** A small sound game with slots, dense rows, a hold and a command that names units. */
class Herding implements Game<Herding.Meadow> {
    static final int LIMIT = 20 * Fixed.ONE;
    static final Content CONTENT = Content.EMPTY.with("farm.json", "{\"pens\": 8}".getBytes(UTF_8));

    record Farm(@Range(min = "1", max = "99") int pens) {}

    @Override
    public Content content() {
        return CONTENT;
    }

    @Override
    public String id() {
        return "herding";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public int tickRate() {
        return 20;
    }

    @Override
    public int maxPilots() {
        return 3;
    }

    @Override
    public Meadow define(Rules rules) {
        var meadow = new Meadow(rules);
        rules.system("walk", meadow::walk);
        rules.system("graze", meadow::graze);
        rules.hold("rest", () -> meadow.resting[0] != 0, Duration.ofSeconds(1), rules.command(meadow.new Wake()));
        spoil(rules, meadow);
        return meadow;
    }

    /** Where a broken game adds its fault. */
    void spoil(Rules rules, Meadow meadow) {}

    @Override
    public Optional<Bot> bot(Meadow meadow, int pilot, long seed) {
        return Optional.of(intent -> intent.set(meadow.move, meadow.x[pilot] < LIMIT ? Fixed.ONE : 0));
    }

    @Override
    public Optional<Presenter> presenter(Meadow meadow, Scene scene) {
        return Optional.of(new Presenter() {
            @Override
            public void draw() {
                onDraw(meadow);
            }

            @Override
            public void steer(int pilot, Controller controller, Intent intent) {}
        });
    }

    void onDraw(Meadow meadow) {}

    static final class Meadow extends FixedTable {
        final int[] x = fixed("x"), score = integer("score"), resting = integer("resting");
        final Rules rules;
        final Sheep sheep;
        final Tracks tracks;
        final Axis move;
        final Press whistle;
        final EventType herded;

        Meadow(Rules rules) {
            super(rules.state(), "dogs", Row.MAX_PILOTS);
            this.rules = rules;
            sheep = new Sheep(rules.state());
            tracks = new Tracks(rules.state());
            move = rules.input().axis("move", 4);
            whistle = rules.input().press("whistle");
            herded = rules.event("herded");
            rules.command(new Herd());
        }

        void walk() {
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                x[pilot] = Math.max(-LIMIT, Math.min(x[pilot] + move.get(pilot), LIMIT));
                if (whistle.wasPressed(pilot)) {
                    if (tracks.size() == Tracks.CAPACITY - 1) {
                        tracks.remove(0);
                    }
                    tracks.x[tracks.add()] = x[pilot];
                }
            }
        }

        void graze() {
            if (rules.tick() % 50 == 0) {
                sheep.clear();
                resting[0] = 1;
            }
            sheep.add();
        }

        final class Herd extends CommandType {
            final ListField flock = handles("flock", 20);
            final Field to = fixed("to");

            Herd() {
                super("herd", Sender.PILOT);
            }

            @Override
            protected void apply(Command command) {
                for (int i = 0; i < command.size(flock); i++) {
                    int slot = sheep.slotOf(command.get(flock, i));
                    if (slot != NO_ROW) {
                        sheep.x[slot] = command.get(to);
                        herded.emit(command.sender());
                    }
                }
            }
        }

        final class Wake extends CommandType {
            Wake() {
                super("wake", Sender.HOST);
            }

            @Override
            protected void apply(Command command) {
                resting[0] = 0;
            }
        }
    }

    static final class Sheep extends SlotTable {
        final int[] x = fixed("x");

        Sheep(State state) {
            super(state, "sheep", 16);
        }
    }

    static final class Tracks extends DenseTable {
        static final int CAPACITY = 8;

        final int[] x = fixed("x");

        Tracks(State state) {
            super(state, "tracks", CAPACITY);
        }
    }
}
