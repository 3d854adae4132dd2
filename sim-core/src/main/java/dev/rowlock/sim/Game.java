package dev.rowlock.sim;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Sketch;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import java.util.Optional;

/**
 * A game, as a stateless factory of its rules. List the class in {@code
 * META-INF/services/dev.rowlock.sim.Game} for the {@code rowlock} command to find it.
 *
 * @param <W> the game's world: whatever its bots and its renderer need, such as its tables and controls
 */
public interface Game<W> {
    /** A short name that never changes, such as {@code pong}. */
    String id();

    /** Raise this whenever the same rows would lead to a different state. */
    int rulesVersion();

    /**
     * Declares the state, controls, commands, events and systems of one new simulation, and sets up
     * tick 0. It must depend on nothing but the rules that it is given. A content patch calls it again in
     * mid-match, and then overwrites tick 0 with the state so far.
     */
    W define(Rules rules);

    /** Ticks in a second, from 5 to 240. */
    default int tickRate() {
        return 60;
    }

    /** The most pilots in a match, from 1 to 8. */
    default int maxPilots() {
        return Row.MAX_PILOTS;
    }

    /** What a host chooses before a match. */
    default List<LobbyOption> options() {
        return List.of();
    }

    /** The built-in content. A match may be set up with other content instead. */
    default Content content() {
        return Content.EMPTY;
    }

    /** A new bot for one pilot of a world, if the game has one. Its choices should follow from the seed. */
    default Optional<Bot> bot(W world, int pilot, long seed) {
        return Optional.empty();
    }

    /** What of a world's pilots outlasts the match, if anything does. Ask again when the world is replaced. */
    default Optional<Profile> profile(W world) {
        return Optional.empty();
    }

    /** Declares a simple look for a world. It is enough for the window, the replay viewer and pictures. */
    default void sketch(W world, Sketch sketch) {}

    /** A new presenter of a world, which declares its look in the scene. By default it shows any {@link #sketch}. */
    default Optional<Presenter> presenter(W world, Scene scene) {
        return Sketch.presenter(scene, sketch -> sketch(world, sketch));
    }

    /** What a player can do and bind keys to, in the order that menus list them. */
    default List<Action> actions() {
        return Action.MOVEMENT;
    }
}
