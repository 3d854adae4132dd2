package dev.rowlock.sim.profile;

import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One value in each record of a {@link Part}. Keep it to read that value from a {@link Sheet}. */
public final class Field {
    /** The empty value of a field that has none. */
    static final long REQUIRED = Long.MIN_VALUE;

    private static final Pattern SERIAL = Pattern.compile("[0-9a-f]{16}");

    final Part part;
    final String name;
    final Cells cells;
    final Kind kind;

    /** Where the value starts in its record. */
    final int offset;

    /** The value that stands for nothing, and is left out of a document. */
    final long none;

    /** Why a character with a value that this field does not {@linkplain #allows allow} is refused. */
    final String complaint;

    private final long min;
    private final long max;
    private final List<String> ids;
    private boolean neverFalls;

    Field(Part part, String name, Cells cells, Kind kind, long min, long max, List<String> ids, long none) {
        this.part = part;
        this.name = name;
        this.cells = cells;
        this.kind = kind;
        this.min = min;
        this.max = max;
        this.ids = List.copyOf(ids);
        this.none = none;
        offset = part.recordLength;
        complaint = switch (kind) {
            case NUMBER -> "its " + place() + " must be from " + min + " to " + max;
            case ID -> "its " + place() + " names nothing in the content";
            case SERIAL -> "its " + place() + " must not be zero";
        };
    }

    /**
     * Makes this number a record, which no save lowers, and returns it.
     *
     * @throws IllegalStateException unless it is a number that was declared by itself
     */
    public Field neverFalls() {
        if (kind != Kind.NUMBER || part.shape != Part.Shape.SINGLE || !name.equals(part.name)) {
            throw new IllegalStateException("Only a number from ProfileLayout.number can be a record, not " + name);
        }
        neverFalls = true;
        return this;
    }

    boolean isRecord() {
        return neverFalls;
    }

    boolean isOptional() {
        return none != REQUIRED;
    }

    boolean isNone(long value) {
        return isOptional() && value == none;
    }

    boolean allows(long value) {
        return isNone(value) || (kind == Kind.SERIAL ? value != 0 : value >= min && value <= max);
    }

    /** What the field holds in an empty slot, and where an older document lacks it. */
    long blank() {
        return isOptional() ? none : Math.max(min, Math.min(0, max));
    }

    /** The value as a document has it; null for nothing. */
    @Nullable
    Object spell(long value) {
        if (isNone(value)) {
            return null;
        }
        return switch (kind) {
            case NUMBER -> value;
            case ID -> ids.get((int) value);
            case SERIAL -> "%016x".formatted(value);
        };
    }

    /** The inverse of {@link #spell}. It is empty for an id that the content lacks. */
    OptionalLong parse(@Nullable Object spelt) throws ProfileException {
        if (spelt == null && (kind == Kind.NUMBER || isOptional())) {
            return OptionalLong.of(blank());
        }
        if (kind == Kind.NUMBER && spelt instanceof Long number) {
            if (!allows(number)) {
                throw new ProfileException(complaint);
            }
            return OptionalLong.of(number);
        }
        if (kind == Kind.ID && spelt instanceof String id) {
            return ids.contains(id) ? OptionalLong.of(ids.indexOf(id)) : OptionalLong.empty();
        }
        if (kind == Kind.SERIAL
                && spelt instanceof String hex
                && SERIAL.matcher(hex).matches()) {
            return OptionalLong.of(Long.parseUnsignedLong(hex, 16));
        }
        throw new ProfileException("its " + place() + " must be " + kind.expectation);
    }

    private String place() {
        return name.equals(part.name) ? name : part.name + "." + name;
    }

    enum Kind {
        NUMBER(1, "a whole number"),
        ID(1, "an id in quotes"),
        SERIAL(2, "16 hex digits in quotes");

        final int length;
        final String expectation;

        Kind(int length, String expectation) {
            this.length = length;
            this.expectation = expectation;
        }
    }
}
