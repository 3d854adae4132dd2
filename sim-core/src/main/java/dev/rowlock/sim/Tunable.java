package dev.rowlock.sim;

import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import java.util.Locale;

/**
 * A number or a switch that the host can change while the match runs. Its value is declared state, so
 * the rules read it whenever they need it, and keep no copy.
 */
public final class Tunable {
    private static final int MAX_TEXT_LENGTH = 24;

    final int index;

    private final String name;
    private final Kind kind;
    private final int min;
    private final int max;
    private final int[] cell;

    Tunable(int index, String name, Kind kind, int min, int max, int[] cell) {
        this.index = index;
        this.name = name;
        this.kind = kind;
        this.min = min;
        this.max = max;
        this.cell = cell;
    }

    /** The value now: an integer, a Q16.16 number, or 1 for on and 0 for off. */
    public int get() {
        return cell[0];
    }

    /** Whether a switch is on now. */
    public boolean isOn() {
        return cell[0] != 0;
    }

    /** What menus, dumps and the command line call it. */
    public String name() {
        return name;
    }

    /** How its values are read and written. */
    public Kind kind() {
        return kind;
    }

    /** The least value allowed, in the units of {@link #get}. */
    public int min() {
        return min;
    }

    /** The greatest value allowed, in the units of {@link #get}. */
    public int max() {
        return max;
    }

    /** A value as a person would write it: {@code 12}, {@code 1.5}, {@code on}. */
    public String format(int value) {
        return switch (kind) {
            case INTEGER -> Integer.toString(value);
            case FIXED -> Fixed.toString(value);
            case SWITCH -> value == 0 ? "off" : "on";
        };
    }

    /**
     * The inverse of {@link #format}. A switch also takes {@code true} and {@code false}.
     *
     * @throws IllegalArgumentException with a sentence for the user unless the text is an allowed value
     */
    public int parse(String text) {
        if (kind == Kind.SWITCH) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "on", "true" -> 1;
                case "off", "false" -> 0;
                default -> throw refusal(text);
            };
        }
        if (text.length() > MAX_TEXT_LENGTH || !text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)")) {
            throw refusal(text);
        }
        var number = new BigDecimal(text);
        if (number.compareTo(new BigDecimal(format(min))) < 0
                || number.compareTo(new BigDecimal(format(max))) > 0
                || (kind == Kind.INTEGER && number.stripTrailingZeros().scale() > 0)) {
            throw refusal(text);
        }
        return kind == Kind.INTEGER ? number.intValue() : Fixed.of(number);
    }

    @Override
    public String toString() {
        return name + " (" + allowedValues() + ")";
    }

    boolean allows(int value) {
        return value >= min && value <= max;
    }

    void requireAllowed(int value) {
        if (!allows(value)) {
            throw refusal(kind == Kind.FIXED ? format(value) : Integer.toString(value));
        }
    }

    void set(int value) {
        cell[0] = value;
    }

    private String allowedValues() {
        return switch (kind) {
            case INTEGER -> "a whole number from " + min + " to " + max;
            case FIXED -> "a number from " + format(min) + " to " + format(max);
            case SWITCH -> "on or off";
        };
    }

    private IllegalArgumentException refusal(String found) {
        return new IllegalArgumentException(
                "The tunable " + name + " must be " + allowedValues() + ", not '" + PlainText.of(found) + "'.");
    }

    /** What a tunable's value means. */
    public enum Kind {
        /** A whole number. */
        INTEGER,
        /** A Q16.16 number, which people write as a decimal. */
        FIXED,
        /** On or off. */
        SWITCH
    }
}
