package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Key;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What players call each key. */
public final class KeyNames {
    private final Map<Key, String> names = new EnumMap<>(Key.class);

    /** Names keys by what {@code layout} says is printed on them, where it knows. */
    public KeyNames(Function<Key, Optional<String>> layout) {
        for (Key key : Key.values()) {
            names.put(key, layout.apply(key).map(KeyNames::capitalised).orElseGet(key::label));
        }
    }

    /** A word or two, short enough for a key cap. */
    public String of(Key key) {
        return names.getOrDefault(key, "");
    }

    /** As {@link #of}, but the directions of the stick are one key cap. */
    public String inPrompt(Key key) {
        return key.name().startsWith("PAD_STICK") ? "Left stick" : of(key);
    }

    private static String capitalised(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
