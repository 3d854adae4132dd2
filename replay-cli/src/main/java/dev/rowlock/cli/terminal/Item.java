package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.List;

/** A line of a menu. */
sealed interface Item {
    String label();

    /** What stands to the right of the label. */
    String value(boolean isFocused);

    /** Takes a key that the menu has no use for. A click counts as Enter. */
    void onKey(KeyStroke key);

    /** Does something. */
    record Button(String label, String detail, Runnable action) implements Item {
        Button(String label, Runnable action) {
            this(label, "", action);
        }

        @Override
        public String value(boolean isFocused) {
            return detail;
        }

        @Override
        public void onKey(KeyStroke key) {
            if (key.getKeyType() == KeyType.Enter) {
                action.run();
            }
        }
    }

    /** One of several words, the first to begin with. */
    final class Choice implements Item {
        private final String label;
        private final List<String> choices;
        private int index;

        Choice(String label, List<String> choices) {
            this.label = label;
            this.choices = choices;
        }

        String chosen() {
            return choices.get(index);
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public String value(boolean isFocused) {
            return isFocused && choices.size() > 1 ? "< " + chosen() + " >" : chosen();
        }

        @Override
        public void onKey(KeyStroke key) {
            int step = switch (key.getKeyType()) {
                case ArrowLeft -> -1;
                case ArrowRight, Enter -> 1;
                default -> 0;
            };
            index = Math.floorMod(index + step, choices.size());
        }
    }

    /** Text to type or paste. */
    final class Field implements Item {
        private final String label;
        private final int maxLength;
        private final Runnable onEnter;
        private final StringBuilder text = new StringBuilder();

        Field(String label, int maxLength, Runnable onEnter) {
            this.label = label;
            this.maxLength = maxLength;
            this.onEnter = onEnter;
        }

        String text() {
            return text.toString();
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public String value(boolean isFocused) {
            return isFocused ? text + "_" : text();
        }

        @Override
        public void onKey(KeyStroke key) {
            if (key.getKeyType() == KeyType.Enter) {
                onEnter.run();
            } else if (key.getKeyType() == KeyType.Backspace && !text.isEmpty()) {
                text.setLength(text.offsetByCodePoints(text.length(), -1));
            } else if (key.getKeyType() == KeyType.Character && text.length() < maxLength) {
                text.append(key.getCharacter());
            }
        }
    }
}
