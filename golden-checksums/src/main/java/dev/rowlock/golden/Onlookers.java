package dev.rowlock.golden;

import dev.rowlock.golden.Take.Suspicion;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Hold;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** Plays a take under the eyes of the code that may only read the world. */
final class Onlookers {
    private static final String ADVICE = "It must write neither to state nor to anything that the rules read.";
    private static final Suspicion BOTS = new Suspicion("With a bot looking on", ADVICE);
    private static final Suspicion PRESENTER = new Suspicion("With the presenter drawing", ADVICE);
    private static final int POINTER_RANGE = 64;

    private static final Intent.Actions IGNORED = new Intent.Actions() {
        @Override
        public boolean press(long bits) {
            return true;
        }

        @Override
        public boolean send(Command command) {
            return true;
        }
    };

    private Onlookers() {}

    static <W> void bots(Take<W> take) {
        Simulation<W> simulation = take.newSimulation();
        Game<W> game = simulation.game();
        List<Optional<Bot>> bots = IntStream.range(0, game.maxPilots())
                .mapToObj(pilot -> game.bot(simulation.world(), pilot, pilot))
                .toList();
        if (bots.stream().allMatch(Optional::isEmpty)) {
            throw new TestAbortedException("This game has no bot.");
        }
        var intent = new Intent(IGNORED);
        watch(take, simulation, BOTS, () -> {
            for (int pilot = 0; pilot < bots.size(); pilot++) {
                if (simulation.roster().isPresent(pilot)) {
                    bots.get(pilot).ifPresent(bot -> bot.think(intent));
                }
            }
        });
    }

    static <W> void presenter(Take<W> take) {
        Simulation<W> simulation = take.newSimulation();
        Game<W> game = simulation.game();
        Director director = Director.of(scene -> game.presenter(simulation.world(), scene))
                .orElseThrow(() -> new TestAbortedException("This game has no presenter."));
        SplittableRandom random = take.newRandom();
        var controller = new Controller(game.actions());
        watch(take, simulation, PRESENTER, () -> {
            int pilot = simulation.tick() / game.tickRate() % game.maxPilots();
            director.follow(pilot);
            director.frame(simulation.tick(), random.nextDouble(), 1.0 / game.tickRate(), simulation.events());
            askEverything(director.presenter(), simulation, pilot);
            if (simulation.roster().isPresent(pilot)) {
                fidget(controller, random);
                director.presenter().steer(pilot, controller, new Intent(IGNORED));
            }
        });
    }

    // A write to state shows at once. One to derived data shows in the rows that follow.
    private static void watch(Take<?> take, Simulation<?> simulation, Suspicion suspicion, Runnable onlooker) {
        for (int row = 0; row < take.rows(); row++) {
            take.follow(simulation, row, suspicion);
            take.run(row, suspicion.circumstance() + ", it", onlooker);
            take.requireState(simulation, row, suspicion);
        }
    }

    private static void askEverything(Presenter presenter, Simulation<?> simulation, int pilot) {
        for (int event = 0; event < simulation.events().size(); event++) {
            presenter.moment(simulation.events(), event);
        }
        Hold hold = simulation.hold();
        if (hold != null) {
            presenter.holdBanner(hold.name(), pilot);
        }
        if (simulation.tick() % simulation.game().tickRate() == 1) {
            presenter.results();
        }
    }

    private static void fidget(Controller controller, SplittableRandom random) {
        controller.endFrame();
        controller.pointAt(random.nextInt(POINTER_RANGE), random.nextInt(POINTER_RANGE));
        if (!controller.actions().isEmpty()) {
            controller.set(Luck.pick(random, controller.actions()), random.nextInt(2));
        }
    }
}
