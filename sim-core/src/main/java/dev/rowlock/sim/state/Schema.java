package dev.rowlock.sim.state;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that a state declares. With it, a stored snapshot can be read, printed and compared
 * without the game.
 *
 * @param tables in declared order
 */
public record Schema(List<TableSchema> tables) {
    /** The most that a state can hold with every table full: 64 MiB. */
    public static final int MAX_STATE_BYTES = 64 << 20;

    /** Checks the size limit. */
    public Schema {
        tables = List.copyOf(tables);
        if (maxBytes(tables) > MAX_STATE_BYTES) {
            throw new IllegalArgumentException(
                    "The state would take " + (maxBytes(tables) >> 20) + " MiB when full; the limit is 64 MiB");
        }
    }

    /** Each table's counters and then its columns: the order of {@link StateData#columnHash}. */
    public List<ColumnName> columnNames() {
        return tables.stream()
                .flatMap(table -> Stream.concat(
                                TableStore.COUNTER_NAMES.stream(),
                                table.columns().stream().map(ColumnSchema::name))
                        .map(column -> new ColumnName(table.name(), column)))
                .toList();
    }

    /** The most that {@link StateData#writeTo} can write. */
    public int maxBytes() {
        return (int) maxBytes(tables);
    }

    private static long maxBytes(List<TableSchema> tables) {
        return Long.BYTES + tables.stream().mapToLong(TableSchema::maxBytes).sum();
    }

    /** The stored form, which is the same on every platform. */
    public byte[] toBytes() {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(tables.size());
            for (TableSchema table : tables) {
                out.writeUTF(table.name());
                out.writeUTF(table.kind().name());
                out.writeInt(table.capacity());
                out.writeInt(table.columns().size());
                for (ColumnSchema column : table.columns()) {
                    write(column, out);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /**
     * Reads what {@link #toBytes} wrote.
     *
     * @throws InvalidStateException if the bytes are not a schema within the limits
     */
    public static Schema fromBytes(byte[] bytes) {
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return new Schema(readList(
                    in,
                    () -> new TableSchema(
                            in.readUTF(),
                            TableKind.valueOf(in.readUTF()),
                            in.readInt(),
                            readList(in, () -> readColumn(in)))));
        } catch (IOException e) {
            throw new InvalidStateException("The state schema is cut short or garbled", e);
        } catch (IllegalArgumentException e) {
            throw new InvalidStateException("The state schema is invalid: " + e.getMessage(), e);
        }
    }

    private static void write(ColumnSchema column, DataOutputStream out) throws IOException {
        out.writeUTF(column.name());
        out.writeUTF(column.type().name());
        out.writeInt(column.listCapacity());
        out.writeInt(column.labels().size());
        for (String label : column.labels()) {
            out.writeUTF(label);
        }
    }

    private static ColumnSchema readColumn(DataInputStream in) throws IOException {
        return new ColumnSchema(
                in.readUTF(), ColumnType.valueOf(in.readUTF()), in.readInt(), readList(in, in::readUTF));
    }

    // The list grows as items arrive, so a false count runs out of bytes, not of memory.
    private static <T> List<T> readList(DataInputStream in, ItemReader<T> reader) throws IOException {
        var items = new ArrayList<T>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(reader.read());
        }
        return items;
    }

    private interface ItemReader<T> {
        T read() throws IOException;
    }
}
