package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a game's keys a terminal can report, and what each action's is called. */
final class Prompts {
    private static final Map<Character, Key> TYPED = typedKeys();
    private static final List<Key> MOUSE_BUTTONS = List.of(Key.MOUSE_LEFT, Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT);
    private static final Map<KeyType, Key> FUNCTION_KEYS = functionKeys();
    private static final Map<Key, String> NAMES = names();

    final StandIns standIns;

    private final Map<String, String> byAction = new HashMap<>();

    Prompts(List<Action> actions) {
        standIns = new StandIns(actions, Prompts::canBeTyped);
        for (Action action : actions) {
            standIns.of(action)
                    .or(() -> action.defaults().stream()
                            .filter(Prompts::canBeTyped)
                            .findFirst())
                    .ifPresent(key -> byAction.put(action.name(), NAMES.get(key)));
        }
    }

    String of(Action action) {
        return byAction.getOrDefault(action.name(), "?");
    }

    /** The key that stops a pilot: X, or the next that is free in a game that uses X. */
    static Key stopKey(List<Action> actions) {
        return Stream.of(Key.X, Key.PERIOD)
                .filter(key ->
                        actions.stream().noneMatch(action -> action.defaults().contains(key)))
                .findFirst()
                .orElse(Key.BACKSPACE);
    }

    static String of(Key key) {
        return NAMES.getOrDefault(key, "?");
    }

    /** A terminal reports what was typed and not which key, so the layout is the player's own. */
    static Optional<Key> keyOf(KeyStroke stroke) {
        return Optional.ofNullable(
                switch (stroke.getKeyType()) {
                    case Character -> TYPED.get(Character.toUpperCase(stroke.getCharacter()));
                    case ArrowUp -> Key.UP;
                    case ArrowDown -> Key.DOWN;
                    case ArrowLeft -> Key.LEFT;
                    case ArrowRight -> Key.RIGHT;
                    case Enter -> Key.ENTER;
                    case Tab -> Key.TAB;
                    case Backspace -> Key.BACKSPACE;
                    default -> FUNCTION_KEYS.get(stroke.getKeyType());
                });
    }

    static Optional<Key> buttonOf(MouseAction click) {
        return MOUSE_BUTTONS.stream()
                .skip(Math.max(click.getButton() - MouseReport.LEFT_BUTTON, 0))
                .findFirst();
    }

    private static boolean canBeTyped(Key key) {
        return NAMES.containsKey(key);
    }

    private static Map<Character, Key> typedKeys() {
        var keys = new HashMap<>(Map.of(' ', Key.SPACE, '`', Key.GRAVE, '-', Key.MINUS, '=', Key.EQUALS));
        keys.putAll(Map.of('[', Key.LEFT_BRACKET, ']', Key.RIGHT_BRACKET, '\\', Key.BACKSLASH, '/', Key.SLASH));
        keys.putAll(Map.of(';', Key.SEMICOLON, '\'', Key.APOSTROPHE, ',', Key.COMMA, '.', Key.PERIOD));
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            keys.put(letter, Key.valueOf(String.valueOf(letter)));
        }
        for (char digit = '0'; digit <= '9'; digit++) {
            keys.put(digit, Key.valueOf("DIGIT_" + digit));
        }
        return Map.copyOf(keys);
    }

    private static Map<KeyType, Key> functionKeys() {
        var keys =
                new HashMap<>(Map.of(KeyType.Insert, Key.INSERT, KeyType.Delete, Key.DELETE, KeyType.Home, Key.HOME));
        keys.putAll(Map.of(KeyType.End, Key.END, KeyType.PageUp, Key.PAGE_UP, KeyType.PageDown, Key.PAGE_DOWN));
        for (Key key : List.of(Key.F5, Key.F6, Key.F7, Key.F8, Key.F9, Key.F10, Key.F12)) {
            keys.put(KeyType.valueOf(key.name()), key);
        }
        return Map.copyOf(keys);
    }

    private static Map<Key, String> names() {
        var names = new HashMap<Key, String>();
        TYPED.forEach((typed, key) -> names.put(key, String.valueOf(typed)));
        FUNCTION_KEYS.values().forEach(key -> names.put(key, key.label()));
        names.putAll(Map.of(Key.UP, "↑", Key.DOWN, "↓", Key.LEFT, "←", Key.RIGHT, "→"));
        names.putAll(Map.of(Key.SPACE, "Space", Key.ENTER, "Enter", Key.TAB, "Tab", Key.BACKSPACE, "Backspace"));

        return Map.copyOf(names);
    }
}
