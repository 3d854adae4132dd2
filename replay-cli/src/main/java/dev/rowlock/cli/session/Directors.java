package dev.rowlock.cli.session;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.View;

/** Sets a game's presenter to work. */
public final class Directors {
    private Directors() {}

    /**
     * A new scene of a simulation's world.
     *
     * @throws Failure if the game has no presenter
     */
    public static <W> Director of(Simulation<W> simulation) {
        return Director.of(scene -> simulation.game().presenter(simulation.world(), scene))
                .orElseThrow(() -> Failure.usage("The game " + simulation.game().id()
                        + " has no presenter to show it; give it one, or use --frontend none."));
    }

    /** A new scene for a world that a content patch has replaced, with views of the same pilots. */
    static Director renew(Director old, Simulation<?> simulation) {
        Director renewed = of(simulation);
        renewed.follow(old.scene().views().stream().mapToInt(View::pilot).toArray());
        return renewed;
    }
}
