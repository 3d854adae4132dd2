package dev.rowlock.cli.terminal;

import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Keys for the actions whose own a terminal cannot report, such as Shift, or may not, such as a mouse button. */
final class StandIns {
    private static final List<Key> CANDIDATES = List.of(
            Key.N,
            Key.U,
            Key.O,
            Key.P,
            Key.SEMICOLON,
            Key.COMMA,
            Key.SLASH,
            Key.APOSTROPHE,
            Key.LEFT_BRACKET,
            Key.RIGHT_BRACKET,
            Key.MINUS,
            Key.EQUALS,
            Key.BACKSLASH,
            Key.GRAVE);

    private final Map<Action, Key> keys = new HashMap<>();

    StandIns(List<Action> actions, Predicate<Key> canBeTyped) {
        Iterator<Key> free = CANDIDATES.stream()
                .filter(key ->
                        actions.stream().noneMatch(action -> action.defaults().contains(key)))
                .iterator();
        for (Action action : actions) {
            if (action.defaults().stream().noneMatch(canBeTyped) && free.hasNext()) {
                keys.put(action, free.next());
            }
        }
    }

    Optional<Key> of(Action action) {
        return Optional.ofNullable(keys.get(action));
    }

    /** Whether its key switches an action on and off: the trigger, and what is meant to be held under other keys. */
    boolean isSwitched(Action action) {
        List<Key> own = action.defaults();
        return own.contains(Key.MOUSE_LEFT)
                || (keys.containsKey(action) && own.stream().noneMatch(Key::isMouse));
    }
}
