package dev.rowlock.sim.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Works out another machine's value from its hash alone, when its state differs from one at hand by a small
 * change to a single value. Both the fold and the CRC can be run backwards. Any other difference is taken
 * for such a change less than once in a thousand times.
 */
public final class LoneChange {
    /** With the two limits, 513 * 8,192 of the 2^32 hashes have an explanation. */
    private static final int MAX_CHANGE = 256;

    private static final int MAX_VALUES = 8192;

    private LoneChange() {}

    /** The change that would give a state another checksum, with the state's own value on the left. */
    public static Optional<Difference> toChecksum(StateData state, long checksum) {
        List<ColumnName> names = state.schema().columnNames();
        long[] foldedBefore = new long[names.size()];
        if (state.checksum() == checksum) {
            return Optional.empty();
        }
        for (int i = 1; i < names.size(); i++) {
            foldedBefore[i] = ColumnHasher.fold(foldedBefore[i - 1], state.columnHash(i - 1));
        }
        long foldedAfter = checksum;
        for (int i = names.size() - 1; i >= 0; i--) {
            long needed = ColumnHasher.unfold(foldedAfter, foldedBefore[i]);
            if (needed == (int) needed) {
                return toColumnHash(state, i, (int) needed);
            }
            foldedAfter = ColumnHasher.unfold(foldedAfter, state.columnHash(i));
        }
        return Optional.empty();
    }

    /** The same for another {@link StateData#columnHash}. It finds changes only in a counter or a column of single ints. */
    public static Optional<Difference> toColumnHash(StateData state, int column, int hash) {
        ColumnName name = state.schema().columnNames().get(column);
        Cell first = state.cell(name, 0);
        var unused = state.checksum();
        int ownHash = state.columnHash(column);
        if (first.column == null) {
            return Optional.of(new Difference(
                            name.table(), Table.NO_ROW, name.column(), first.value(), Integer.toString(hash)))
                    .filter(counter -> ownHash != hash);
        }
        if (!(first.column instanceof Column.Ints ints) || ints.width > 1 || first.table.rows > MAX_VALUES) {
            return Optional.empty();
        }
        var found = new ArrayList<Difference>();
        int flippedBits = ownHash ^ hash;
        for (int row = first.table.rows - 1; row >= 0 && flippedBits != 0; row--) {
            flippedBits = ColumnHasher.oneIntEarlier(flippedBits);
            int own = ints.values[row];
            int other = own ^ flippedBits;
            if (Math.abs((long) other - own) <= MAX_CHANGE) {
                found.add(new Difference(
                        name.table(), row, name.column(), ints.schema.format(own), ints.schema.format(other)));
            }
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
