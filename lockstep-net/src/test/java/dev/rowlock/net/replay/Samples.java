package dev.rowlock.net.replay;

import dev.rowlock.sim.MatchCommands;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.SlotTable;
import dev.rowlock.sim.state.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a sample of each stored format. It is run once for each new format version, and older samples stay. */
final class Samples {
    /** It uses every kind of table and every type of column. */
    static final Drift GAME = Drift.with((rules, boats) -> {
        var buoys = new Buoys(rules.state());
        var fish = new Fish(rules.state());
        rules.system("moor", () -> {
            if (rules.tick() <= 3) {
                fish.add(buoys.handleOf(buoys.moor(rules.tick())));
            } else if (rules.tick() == 4) {
                buoys.remove(1);
            }
        });
    });

    private Samples() {}

    public static void main(String[] arguments) throws IOException, ReplayException {
        Path folder = Files.createDirectories(Path.of(arguments[0], "format-" + Format.VERSION));
        var regatta = new Regatta(Forger.FOLDER);
        var bundles = new DesyncRecorder(Forger.FOLDER);
        regatta.hostsBuild = GAME;
        regatta.joinersBuild = GAME;
        regatta.isTraced = true;
        regatta.host.lastTick(160).localPilots("Left").observer(bundles);
        regatta.joiner.localPilots("Right \u26f5").observer(Regatta.fault(47, Regatta.BOAT_X));
        try (bundles) {
            regatta.play();
        }
        Files.copy(regatta.joinerFile, folder.resolve("healed.replay"));
        Files.copy(bundles.poll().orElseThrow().file().orElseThrow(), folder.resolve("fault.desync"));

        Path match = folder.resolve("match.replay");
        try (var recorder = Recorder.create(match, Recorder.Mode.OFFLINE)) {
            Voyage voyage = new Voyage(GAME).watchedBy(recorder).board().sail(100);
            MatchCommands commands = voyage.simulation.matchCommands();
            voyage.hold(commands.pause(), 1)
                    .hold(commands.resume(), Command.HOST)
                    .sail(60);
            recorder.onEnd(Voyage.FINISHED);
        }
        try (Replay replay = Replay.open(match)) {
            Excerpt.of(replay, folder.resolve("saved.replay"), false)
                    .saveState(replay.timeline().keyframeFor(150));
        }
    }

    private static final class Buoys extends SlotTable {
        final int[] depth = fixed("depth");
        final int[] heading = angle("heading");
        final int[] colour = enumerated("colour", List.of("red", "green"));
        final int[] gear = flags("gear", List.of("bell", "light"));
        final long[] age = longs("age");
        final RowLists visits = list("visits", ColumnType.INTEGER, 3);

        Buoys(State state) {
            super(state, "buoys", 4);
        }

        int moor(int number) {
            int buoy = add();
            depth[buoy] = -number * Fixed.ONE / 2;
            heading[buoy] = number * Fixed.TURN / 4;
            colour[buoy] = number % 2;
            gear[buoy] = number;
            age[buoy] = number * 10_000_000_000L;
            visits.add(buoy, number);
            visits.add(buoy, -number);
            return buoy;
        }
    }

    private static final class Fish extends DenseTable {
        final int[] home = handle("home");

        Fish(State state) {
            super(state, "fish", 8);
        }

        void add(int buoy) {
            home[add()] = buoy;
        }
    }
}
