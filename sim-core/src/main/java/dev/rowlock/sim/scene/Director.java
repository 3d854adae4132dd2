package dev.rowlock.sim.scene;

import dev.rowlock.sim.event.Events;
import java.util.Optional;
import java.util.function.Function;

/**
 * Has a presenter fill its scene, frame by frame. The application keeps this, and hands only the scene
 * to a frontend.
 *
 * <pre>{@code
 * var director = Director.of(scene -> game.presenter(match.world(), scene)).orElseThrow();
 * director.follow(pilot);
 * director.frame(match.simulation().tick(), match.interpolation(), elapsedSeconds, match.events());
 * draw(director.scene());
 * }</pre>
 */
public final class Director {
    /** Leaves a twentieth of a correction after 100 ms. */
    private static final double EASING_PER_SECOND = 30;

    private final Scene scene;
    private final Presenter presenter;

    private Director(Scene scene, Presenter presenter) {
        this.scene = scene;
        this.presenter = presenter;
        follow(0);
    }

    /** Directs the presenter that the factory makes for a new scene, if it makes one. It follows pilot 0 at first. */
    public static Optional<Director> of(Function<Scene, Optional<Presenter>> factory) {
        var scene = new Scene();
        return factory.apply(scene).map(presenter -> new Director(scene, presenter));
    }

    /** The same scene in every frame. */
    public Scene scene() {
        return scene;
    }

    /** For steering, results, banners and timeline marks. */
    public Presenter presenter() {
        return presenter;
    }

    /** Gives the scene one view for each of these pilots, from the next frame on. */
    public void follow(int... pilots) {
        scene.follow(pilots);
    }

    /** Says that the world has jumped, as after a seek: the next frame blends with nothing, and effects end. */
    public void cut() {
        scene.cut();
    }

    /**
     * Says that a predicted world has been corrected, and now stands again at the tick of the last frame, or at
     * an earlier one if it had run too far. What has moved stays where it was drawn, and
     * {@linkplain #ease eases} over; effects go on. Follow it with a {@link #frame} before the scene is shown.
     *
     * @param predictedTicks how far ahead the last frame was. A move of over half a tile for each of them, and over
     *     two tiles, is a teleport and is shown at once.
     */
    public void revise(int tick, int predictedTicks) {
        scene.beginRevision(tick, predictedTicks);
        presenter.draw();
    }

    /** Lets real time pass for what was {@linkplain #revise revised}, which arrives in about 100 ms, paused or not. */
    public void ease(double seconds) {
        scene.shrinkLag((float) Math.exp(-EASING_PER_SECOND * seconds));
    }

    /**
     * Fills the scene.
     *
     * @param tick the tick at which the world stands; going back is a {@link #cut}
     * @param interpolation how far to draw from the tick before towards this one, from 0 to 1
     * @param elapsedSeconds how far effects and spinning parts move on; 0 freezes them
     * @param events those of every row since the last frame
     */
    public void frame(int tick, double interpolation, double elapsedSeconds, Events events) {
        scene.begin(tick, (float) interpolation, (float) elapsedSeconds);
        for (int event = 0; event < events.size(); event++) {
            presenter.react(events, event);
        }
        presenter.keepScore();
        presenter.draw();
        for (int i = 0; i < scene.views().size(); i++) {
            presenter.compose(scene.views().get(i));
        }
        scene.end();
    }
}
