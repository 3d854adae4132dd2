package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which keys do each of a game's actions: its defaults, unless the player has chosen others. */
public final class Bindings {
    private final List<Action> actions;
    private final Map<String, List<Key>> chosen;

    /** Reads and changes {@code chosen} in place, and leaves other games' entries in it alone. */
    public Bindings(List<Action> actions, Map<String, List<Key>> chosen) {
        this.actions = actions;
        this.chosen = chosen;
    }

    /** All that can be bound. */
    public List<Action> actions() {
        return actions;
    }

    /** An action's keys, on every device. */
    public List<Key> keys(Action action) {
        return chosen.getOrDefault(action.name(), action.defaults());
    }

    /** The key to show in a prompt, on a gamepad or else on the keyboard and mouse; null if there is none. */
    public @Nullable Key first(Action action, boolean onPad) {
        List<Key> keys = keys(action);
        for (int i = 0; i < keys.size(); i++) {
            if (keys.get(i).isPad() == onPad) {
                return keys.get(i);
            }
        }
        return null;
    }

    /** Makes a key the action's only one on its kind of device, unless another action has it, which is returned. */
    public Optional<Action> rebind(Action action, Key key) {
        Optional<Action> clash = actions.stream()
                .filter(other -> !other.equals(action) && keys(other).stream().anyMatch(taken -> clash(taken, key)))
                .findFirst();
        if (clash.isEmpty()) {
            Stream<Key> kept = keys(action).stream().filter(old -> old.isPad() != key.isPad());
            chosen.put(action.name(), Stream.concat(Stream.of(key), kept).toList());
        }
        return clash;
    }

    boolean isBound(Key key) {
        for (int i = 0; i < actions.size(); i++) {
            if (keys(actions.get(i)).contains(key)) {
                return true;
            }
        }
        return false;
    }

    /** Every chord would also press the shift button's own action. */
    private static boolean clash(Key one, Key other) {
        return one == other || (one.isChord() && other == Key.PAD_SHIFT) || (one == Key.PAD_SHIFT && other.isChord());
    }

    /** Goes back to the defaults. */
    public void reset() {
        actions.forEach(action -> chosen.remove(action.name()));
    }
}
