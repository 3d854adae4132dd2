package dev.rowlock.cli.rerun.isolated;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.cli.rerun.Stage;
import dev.rowlock.cli.rerun.Take;
import dev.rowlock.net.Bytes;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.steering.Controller;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.agrona.concurrent.UnsafeBuffer;

/** Runs a simulation under a watch. It is only ever made by name, inside the isolated loader. */
public final class WatchedStage implements Stage {
    private static final double FRAME_SECONDS = 1.0 / 60;

    private final Simulation<?> simulation;
    private final Row row = new Row();
    private String step = "";

    /** A simulation of the game whose class has a name. */
    public WatchedStage(String gameClass, long seed, Map<String, String> options, byte[] content)
            throws ReflectiveOperationException {
        Game<?> game =
                Class.forName(gameClass).asSubclass(Game.class).getConstructor().newInstance();
        simulation = new Simulation<>(game, new Setup(seed, options, Content.fromBytes(content)));
        simulation.observe(new StepTracker(simulation.stepNames()));
    }

    @Override
    public Take play(Bytes state, Bytes encodedRow, Predicate<Place> watched) {
        restore(state);
        var encoded = new UnsafeBuffer(encodedRow.toArray());
        new RowCodec().decode(new ByteReader().wrap(encoded, 0, encoded.capacity()), row);
        return take(watched, () -> simulation.apply(row));
    }

    @Override
    public Take spectate(Bytes state) {
        restore(state);
        return spectate();
    }

    @Override
    public Take spectate() {
        return take(place -> true, () -> runReaders(simulation));
    }

    private void restore(Bytes state) {
        var snapshot = new Snapshot(simulation.state().schema());
        snapshot.readFrom(state.toBuffer());
        simulation.restore(snapshot);
    }

    private Take take(Predicate<Place> watched, Runnable code) {
        var watch = new Watch(simulation.state(), watched, () -> step);
        Tripwire.during(watch, code);
        ByteBuffer stored = ByteBuffer.allocate(simulation.state().storedBytes());
        simulation.state().writeTo(stored);
        return new Take(Bytes.of(stored.array()), List.copyOf(watch.writes));
    }

    private <W> void runReaders(Simulation<W> typed) {
        Game<W> game = typed.game();
        int[] pilots = IntStream.range(0, Row.MAX_PILOTS)
                .filter(typed.roster()::isPresent)
                .toArray();
        step = "(presenter)";
        Director.of(scene -> game.presenter(typed.world(), scene)).ifPresent(director -> {
            for (int pilot : pilots) {
                director.follow(pilot);
                director.frame(typed.tick(), 1, FRAME_SECONDS, typed.events());
                director.presenter().steer(pilot, new Controller(game.actions()), new Intent(new Unheard()));
            }
        });
        step = "(bot)";
        for (int pilot : pilots) {
            game.bot(typed.world(), pilot, typed.setup().seed()).ifPresent(bot -> bot.think(new Intent(new Unheard())));
        }
    }

    /** Keeps the name of the step that is running, from the news of those that have run. */
    private final class StepTracker implements StepObserver {
        private final List<String> names;

        StepTracker(List<String> names) {
            this.names = names;
        }

        @Override
        public void beforeRow(Row next) {
            step = names.get(0);
        }

        @Override
        public void afterStep(int finished) {
            int last = names.size() - 1;
            step = names.get(row.isTick() ? Math.min(finished + 1, last) : last);
        }
    }

    private static final class Unheard implements Intent.Actions {
        @Override
        public boolean press(long bits) {
            return true;
        }

        @Override
        public boolean send(Command command) {
            return true;
        }
    }
}
