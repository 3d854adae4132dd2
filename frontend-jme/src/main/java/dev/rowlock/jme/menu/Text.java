package dev.rowlock.jme.menu;

import dev.rowlock.sim.PlainText;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A line of text that a player edits, wherever it is kept.
 *
 * @param placeholder shown while it is empty
 * @param maxLength in characters; more is not taken
 */
public record Text(String label, String placeholder, int maxLength, Supplier<String> value, Consumer<String> onChange) {
    /** Room for any host name, with a port. */
    public static final int MAX_ADDRESS_LENGTH = 260;

    void append(String more) {
        String whole = value.get() + PlainText.of(more);
        int length = Math.min(maxLength, whole.codePointCount(0, whole.length()));
        onChange.accept(whole.substring(0, whole.offsetByCodePoints(0, length)));
    }

    void erase() {
        String text = value.get();
        if (!text.isEmpty()) {
            onChange.accept(text.substring(0, text.offsetByCodePoints(text.length(), -1)));
        }
    }
}
