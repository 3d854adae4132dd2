package dev.rowlock.sim.state;

import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/**
 * The declaration of one column.
 *
 * @param name unique in its table; the library's own columns start with {@code $}
 * @param type the meaning of each value
 * @param listCapacity the most values in one row's list, or 0 where a row has a single value
 * @param labels the names of an enum's values or of flags' bits
 */
public record ColumnSchema(String name, ColumnType type, int listCapacity, List<String> labels) {
    /** The most values that one row's list can hold. */
    public static final int MAX_LIST_CAPACITY = 1 << 16;

    /** Checks the limits. */
    public ColumnSchema {
        labels = List.copyOf(labels);
        if (listCapacity < 0 || listCapacity > MAX_LIST_CAPACITY) {
            throw new IllegalArgumentException(
                    "The list " + name + " cannot hold " + listCapacity + " values; the limit is " + MAX_LIST_CAPACITY);
        }
        if (listCapacity > 0 && type.isLong()) {
            throw new IllegalArgumentException("The list " + name + " cannot hold 64-bit values");
        }
        if (type == ColumnType.FLAGS && labels.size() > Integer.SIZE) {
            throw new IllegalArgumentException("The column " + name + " has more than 32 flags");
        }
    }

    /** Prints one value in this column's units. Different values never print alike. */
    public String format(long value) {
        return switch (type) {
            case INTEGER, LONG -> Long.toString(value);
            case FIXED -> Fixed.toString((int) value);
            case ANGLE -> degrees(value) + "deg";
            case ENUM -> value >= 0 && value < labels.size() ? labels.get((int) value) : Long.toString(value);
            case FLAGS -> flagNames((int) value);
            case HANDLE -> value == 0 ? "none" : "#" + value;
            case BITS -> HexFormat.of().toHexDigits(value);
        };
    }

    /** Values per row. A list stores its size first. */
    int width() {
        return listCapacity + 1;
    }

    int bytesPerRow() {
        return width() * (type.isLong() ? Long.BYTES : Integer.BYTES);
    }

    // Three decimals tell any two angles apart, as one unit is 0.0055 degrees.
    private static String degrees(long angle) {
        return BigDecimal.valueOf(angle * 360_000 / Fixed.TURN, 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private String flagNames(int flags) {
        var names = new StringJoiner("|").setEmptyValue("none");
        for (int rest = flags; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            names.add(bit < labels.size() ? labels.get(bit) : "bit" + bit);
        }
        return names.toString();
    }
}
