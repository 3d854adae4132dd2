package dev.rowlock.sim.state;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** One column's array, with what the library does to any column whatever its element type. */
abstract sealed class Column {
    /** A game has hundreds of columns this short, and few change in any one tick. Comparing is faster than hashing. */
    private static final int MAX_REMEMBERED = 256;

    final ColumnSchema schema;
    final int width;

    // Of the latest values to be hashed while they were few enough to remember.
    private int rememberedCount;
    private int rememberedHash = ColumnHasher.OF_NOTHING;

    private Column(ColumnSchema schema) {
        this.schema = schema;
        width = schema.width();
    }

    static Column of(ColumnSchema schema, int rows) {
        return schema.type().isLong() ? new Longs(schema, rows) : new Ints(schema, rows);
    }

    abstract long get(int index);

    abstract void flipLowestBit(int index);

    abstract void clearRow(int row);

    abstract void fillFrom(int row, int value);

    abstract void copyRow(int from, int to);

    abstract void copyFrom(Column source, int rows);

    final int hash(ColumnHasher hasher, int rows) {
        int count = rows * width;
        if (count > MAX_REMEMBERED) {
            return hashAnew(hasher, count);
        }
        if (count != rememberedCount || !isAsRemembered(count)) {
            remember(count);
            rememberedCount = count;
            rememberedHash = hashAnew(hasher, count);
        }
        return rememberedHash;
    }

    abstract int hashAnew(ColumnHasher hasher, int count);

    abstract void remember(int count);

    abstract boolean isAsRemembered(int count);

    abstract void write(ByteBuffer out, int rows);

    abstract void read(ByteBuffer in, int rows);

    static final class Ints extends Column {
        final int[] values;
        private final int[] remembered;

        Ints(ColumnSchema schema, int rows) {
            super(schema);
            values = new int[rows * width];
            remembered = new int[Math.min(values.length, MAX_REMEMBERED)];
        }

        @Override
        long get(int index) {
            return values[index];
        }

        @Override
        void flipLowestBit(int index) {
            values[index] ^= 1;
        }

        @Override
        void clearRow(int row) {
            if (width == 1) {
                values[row] = 0;
            } else {
                Arrays.fill(values, row * width, (row + 1) * width, 0);
            }
        }

        @Override
        void fillFrom(int row, int value) {
            Arrays.fill(values, row * width, values.length, value);
        }

        @Override
        void copyRow(int from, int to) {
            if (width == 1) {
                values[to] = values[from];
            } else {
                System.arraycopy(values, from * width, values, to * width, width);
            }
        }

        @Override
        void copyFrom(Column source, int rows) {
            System.arraycopy(((Ints) source).values, 0, values, 0, rows * width);
        }

        @Override
        int hashAnew(ColumnHasher hasher, int count) {
            return hasher.hash(values, count);
        }

        @Override
        void remember(int count) {
            System.arraycopy(values, 0, remembered, 0, count);
        }

        @Override
        boolean isAsRemembered(int count) {
            return count == 1 ? values[0] == remembered[0] : Arrays.equals(values, 0, count, remembered, 0, count);
        }

        @Override
        void write(ByteBuffer out, int rows) {
            int count = rows * width;
            int start = out.position();
            // By index, since moving the position for each value costs more than copying it.
            for (int i = 0; i < count; i++) {
                out.putInt(start + i * Integer.BYTES, values[i]);
            }
            out.position(start + count * Integer.BYTES);
        }

        @Override
        void read(ByteBuffer in, int rows) {
            for (int i = 0; i < rows * width; i++) {
                values[i] = in.getInt();
            }
        }
    }

    /** Never a list, so a row is one value. */
    static final class Longs extends Column {
        final long[] values;
        private final long[] remembered;

        Longs(ColumnSchema schema, int rows) {
            super(schema);
            values = new long[rows];
            remembered = new long[Math.min(rows, MAX_REMEMBERED)];
        }

        @Override
        long get(int index) {
            return values[index];
        }

        @Override
        void flipLowestBit(int index) {
            values[index] ^= 1;
        }

        @Override
        void clearRow(int row) {
            values[row] = 0;
        }

        @Override
        void fillFrom(int row, int value) {
            Arrays.fill(values, row, values.length, value);
        }

        @Override
        void copyRow(int from, int to) {
            values[to] = values[from];
        }

        @Override
        void copyFrom(Column source, int rows) {
            System.arraycopy(((Longs) source).values, 0, values, 0, rows);
        }

        @Override
        int hashAnew(ColumnHasher hasher, int count) {
            return hasher.hash(values, count);
        }

        @Override
        void remember(int count) {
            System.arraycopy(values, 0, remembered, 0, count);
        }

        @Override
        boolean isAsRemembered(int count) {
            return count == 1 ? values[0] == remembered[0] : Arrays.equals(values, 0, count, remembered, 0, count);
        }

        @Override
        void write(ByteBuffer out, int rows) {
            for (int i = 0; i < rows; i++) {
                out.putLong(values[i]);
            }
        }

        @Override
        void read(ByteBuffer in, int rows) {
            for (int i = 0; i < rows; i++) {
                values[i] = in.getLong();
            }
        }
    }
}
