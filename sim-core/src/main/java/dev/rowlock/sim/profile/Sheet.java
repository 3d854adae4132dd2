package dev.rowlock.sim.profile;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One character's values, outside the state: on its way into a match, or to a file. A part that it lacks, as a new
 * character lacks them all, is left as a new pilot has it. Nothing here allocates.
 */
public final class Sheet {
    static final int HEADER_LENGTH = 4;

    private static final int CHARACTER_ID = 0;
    private static final int VISIT = 2;
    private static final int RETIRED = 3;

    final ProfileLayout layout;
    final int[] values;

    Sheet(ProfileLayout layout) {
        this.layout = layout;
        values = new int[layout.length()];
    }

    /** The character's own number, which it keeps for life. */
    public long characterId() {
        return wideAt(CHARACTER_ID);
    }

    /** The number of this stay in a match, which tells it from the character's other stays. It is never 0. */
    public int visit() {
        return values[VISIT];
    }

    /** Whether the character can never play again. */
    public boolean isRetired() {
        return values[RETIRED] != 0;
    }

    /** Whether a field's part has a record at this position. */
    public boolean has(Field field, int position) {
        return position < field.part.capacity() && values[recordAt(field.part, position)] != 0;
    }

    /** The number of records in a field's part: the length of a list, or how many slots are filled. */
    public int count(Field field) {
        int count = 0;
        for (int position = 0; position < field.part.capacity(); position++) {
            count += has(field, position) ? 1 : 0;
        }
        return count;
    }

    /** The number of records in which a field has this value. */
    public int count(Field field, int value) {
        int count = 0;
        for (int position = 0; position < field.part.capacity(); position++) {
            count += has(field, position) && get(field, position) == value ? 1 : 0;
        }
        return count;
    }

    /** The value of a field in a part of one record. */
    public int get(Field field) {
        return get(field, 0);
    }

    /** A number or an id in one record. With no record there, it is the field's none, or else its value nearest 0. */
    public int get(Field field, int position) {
        return (int) (has(field, position) ? value(field, position) : field.blank());
    }

    /** Whether another sheet is of the same profile and has the same values. */
    public boolean isSameAs(Sheet other) {
        return layout.equals(other.layout) && Arrays.equals(values, other.values);
    }

    /** A copy of this sheet. It is {@code spare}, overwritten, if that is of the same profile, and otherwise new. */
    public Sheet copyInto(@Nullable Sheet spare) {
        Sheet copy = spare != null && layout.equals(spare.layout) ? spare : new Sheet(layout);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        return copy;
    }

    /** Empties the sheet and names its character. */
    void start(long characterId, int visit, boolean isRetired) {
        Arrays.fill(values, 0);
        setWideAt(CHARACTER_ID, characterId);
        values[VISIT] = visit;
        values[RETIRED] = isRetired ? 1 : 0;
    }

    boolean has(Part part) {
        return values[part.offset] != 0;
    }

    void include(Part part) {
        values[part.offset] = 1;
    }

    long value(Field field, int position) {
        int at = recordAt(field.part, position) + field.offset;
        return field.kind == Field.Kind.SERIAL ? wideAt(at) : values[at];
    }

    /** Sets a value, and with that includes its record and its part. */
    void set(Field field, int position, long value) {
        int record = recordAt(field.part, position);
        include(field.part);
        values[record] = 1;
        if (field.kind == Field.Kind.SERIAL) {
            setWideAt(record + field.offset, value);
        } else {
            values[record + field.offset] = (int) value;
        }
    }

    /** What is out of bounds or out of shape, or null if nothing is. */
    @Nullable
    String fault() {
        String fault = null;
        for (int i = 0; fault == null && i < layout.parts.size(); i++) {
            Part part = layout.parts.get(i);
            for (int position = 0; fault == null && position < part.capacity(); position++) {
                fault = has(part.first(), position) ? faultOf(part, position) : null;
            }
        }
        return fault;
    }

    private @Nullable String faultOf(Part part, int position) {
        boolean followsGap = part.shape == Part.Shape.LIST && position > 0 && !has(part.first(), position - 1);
        if (!has(part) || followsGap || part.first().isNone(value(part.first(), position))) {
            return "it is malformed";
        }
        for (int i = 0; i < part.fields.size(); i++) {
            Field field = part.fields.get(i);
            if (!field.allows(value(field, position))) {
                return field.complaint;
            }
            if (field.kind == Field.Kind.SERIAL && copiesOf(value(field, position)) > 1) {
                return "it holds the same item twice";
            }
        }
        return null;
    }

    private int copiesOf(long serial) {
        int copies = 0;
        for (int i = 0; i < layout.serials.size(); i++) {
            Field field = layout.serials.get(i);
            for (int position = 0; position < field.part.capacity(); position++) {
                copies += has(field, position) && value(field, position) == serial ? 1 : 0;
            }
        }
        return copies;
    }

    private static int recordAt(Part part, int position) {
        return part.offset + 1 + position * part.recordLength;
    }

    private long wideAt(int at) {
        return (long) values[at] << Integer.SIZE | Integer.toUnsignedLong(values[at + 1]);
    }

    private void setWideAt(int at, long value) {
        values[at] = (int) (value >>> Integer.SIZE);
        values[at + 1] = (int) value;
    }
}
