package dev.rowlock.cli.diff;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.steering.Controller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Small games that each have one real bug. A comment marks the statement that a finding should name. */
public final class Bugs {
    static final int FIRST_BAD_TICK = 40;

    private Bugs() {}

    /** The number of the line of this file that has a marker. */
    static int lineOf(String marker) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/java/dev/rowlock/cli/diff/Bugs.java"));
        return 1
                + IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).endsWith("// " + marker))
                        .findFirst()
                        .orElseThrow();
    }

    /** The effects come first in declared order, so that this order cannot pass for the cause. */
    public static final class Herd extends FixedTable {
        final int[] distance = integer("distance");
        final int[] speed = integer("speed");
        final RowLists friends = list("friends", ColumnType.INTEGER, 4);
        final Weather weather;
        final Calves calves;
        final RandomStream luck;

        /** Not declared. */
        int lookups;

        Herd(State state) {
            super(state, "herd", 16);
            weather = new Weather(state);
            calves = new Calves(state);
            luck = state.random("luck");
        }
    }

    static final class Weather extends Globals {
        final Global wind = integer("wind");

        Weather(State state) {
            super(state, "weather");
        }
    }

    static final class Calves extends DenseTable {
        final int[] age = integer("age");

        Calves(State state) {
            super(state, "calves", 4096);
        }
    }

    /** Runs its subclass's system from some tick on, between two sound ones. */
    public abstract static class Pasture implements Game<Herd> {
        abstract Runnable suspect(Herd herd);

        @Override
        public String id() {
            return "pasture";
        }

        @Override
        public int rulesVersion() {
            return 1;
        }

        @Override
        public Herd define(Rules rules) {
            var herd = new Herd(rules.state());
            Runnable suspect = suspect(herd);
            rules.system("age", () -> Arrays.fill(herd.calves.age, 0, herd.calves.size(), rules.tick()));
            rules.system("suspect", () -> {
                if (rules.tick() >= FIRST_BAD_TICK) {
                    suspect.run();
                }
            });
            rules.system("walk", () -> {
                for (int i = 0; i < herd.capacity(); i++) {
                    herd.distance[i] += herd.speed[i] + herd.weather.wind.get(); // walk
                }
            });
            return herd;
        }
    }

    public static final class Sound extends Pasture {
        @Override
        Runnable suspect(Herd herd) {
            return () -> {
                herd.friends.clear(2); // lists
                herd.luck.nextInt(); // random
                herd.calves.add(); // add
            };
        }
    }

    /** A later, sound statement writes the same value again. */
    public static final class Clock extends Pasture {
        @Override
        Runnable suspect(Herd herd) {
            return () -> {
                herd.speed[3] = (int) System.nanoTime(); // clock
                herd.speed[3] /= 2;
            };
        }
    }

    public static final class HashOrder extends Pasture {
        @Override
        Runnable suspect(Herd herd) {
            Set<Animal> animals = new HashSet<>();
            IntStream.range(0, herd.capacity()).forEach(i -> animals.add(new Animal(i)));
            return () -> {
                int rank = 0;
                for (Animal animal : animals) {
                    herd.speed[animal.row] = rank++; // hash order
                }
            };
        }
    }

    /** It hashes by identity. */
    private static final class Animal {
        final int row;

        Animal(int row) {
            this.row = row;
        }
    }

    public static final class StaticCounter extends Pasture {
        private static int gusts;

        @Override
        Runnable suspect(Herd herd) {
            return () -> {
                herd.weather.wind.set(gusts++); // static
            };
        }
    }

    /** The field is alike on all peers until one of them runs a bot. */
    public static final class UndeclaredField extends Pasture {
        @Override
        Runnable suspect(Herd herd) {
            return () -> {
                herd.speed[5] = herd.lookups++; // field
            };
        }

        @Override
        public Optional<Bot> bot(Herd herd, int pilot, long seed) {
            return Optional.of(intent -> herd.lookups++);
        }
    }

    public static final class WritingPresenter extends Pasture {
        @Override
        Runnable suspect(Herd herd) {
            return () -> herd.weather.wind.set(1);
        }

        @Override
        public Optional<Presenter> presenter(Herd herd, Scene scene) {
            return Optional.of(new Presenter() {
                @Override
                public void draw() {
                    if (herd.weather.wind.get() > 0) {
                        herd.speed[7]++; // presenter
                    }
                }

                @Override
                public void steer(int pilot, Controller controller, Intent intent) {}
            });
        }
    }
}
