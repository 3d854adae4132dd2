package dev.rowlock.sim.scene;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;

/**
 * Shows one world in one {@link Scene}, and lets a player steer in it. It reads the world and never
 * writes to it. It may use floats, but should not allocate in the methods that run every frame: {@link
 * #react}, {@link #draw}, {@link #compose} and {@link #steer}.
 */
public interface Presenter {
    /** Starts the sparks, sounds and shakes for one of the events since the last frame. It runs before drawing. */
    default void react(Events events, int event) {}

    /** Adds everything in the world, as it now stands, to the scene's batches, which start each frame empty. */
    void draw();

    /** Aims the camera and fills the HUD of one pilot's view. It runs after drawing. */
    default void compose(View view) {}

    /** Turns the state of a player's devices into what their pilot wants. */
    void steer(int pilot, Controller controller, Intent intent);

    /** Hands over a local pilot's saved characters, for a menu. It runs in each frame of a match that has them. */
    default void offer(int pilot, Shelf shelf) {}

    /** The mark that an event leaves on a replay's timeline, if it is worth one. */
    default Optional<Moment> moment(Events events, int event) {
        return Optional.empty();
    }

    /** What to tell a pilot while the named hold stops time; empty if their HUD already says it. */
    default String holdBanner(String hold, int pilot) {
        return "Waiting for the other players";
    }

    /**
     * Notes, once a frame and without allocating, whatever {@link #results} needs and the world will forget. Where
     * a prediction is drawn, results come from a second presenter, of the confirmed world, that never draws.
     */
    default void keepScore() {}

    /** Takes over what an earlier presenter noted in {@link #keepScore}, when a content patch has replaced it. */
    default void keepScoreFrom(Presenter earlier) {}

    /** How the match has gone so far. */
    default Results results() {
        return new Results("Match over", List.of(), List.of());
    }
}
