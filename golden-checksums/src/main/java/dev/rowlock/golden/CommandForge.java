package dev.rowlock.golden;

import static dev.rowlock.golden.Luck.oneIn;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.TableKind;
import dev.rowlock.sim.state.TableSchema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.LongStream;

/**
 * Makes up a game's commands. Numbers drawn evenly from a wide range would never name a unit or a place, so
 * most are borrowed from the state. A few are extreme, as a modified client's would be.
 */
final class CommandForge {
    private static final int NARROW_RANGE = 256;
    private static final int USUAL_LIST_SIZE = 8;
    private static final int EXTREME_EVERY = 16;

    private final State state;
    private final List<CommandType> types;
    private final SplittableRandom random;

    CommandForge(Simulation<?> simulation, CommandType.Sender sender, SplittableRandom random) {
        this.random = random;
        state = simulation.state();
        types = simulation.gameCommands().stream()
                .filter(type -> type.sender() == sender)
                .toList();
    }

    /** A command with every value in range, unless the game has none for this sender. */
    Optional<Command> next() {
        if (types.isEmpty()) {
            return Optional.empty();
        }
        Command command = Luck.pick(random, types).newCommand();
        for (CommandType.Field field : command.type().fields()) {
            command.set(field, source(field.min(), field.max()).getAsInt());
        }
        for (CommandType.ListField list : command.type().lists()) {
            IntSupplier source = source(list.min(), list.max());
            int size = oneIn(random, EXTREME_EVERY) ? list.capacity() : random.nextInt(USUAL_LIST_SIZE + 1);
            for (int i = 0; i < size; i++) {
                command.add(list, source.getAsInt());
            }
        }
        return Optional.of(command);
    }

    // One source fills a whole list, so that it reads as a selection from one table.
    private IntSupplier source(int min, int max) {
        if (oneIn(random, EXTREME_EVERY)) {
            return () -> random.nextBoolean() ? min : max;
        }
        List<int[]> pools = (long) max - min < NARROW_RANGE ? List.of() : pools(min, max);
        if (pools.isEmpty() || oneIn(random, EXTREME_EVERY)) {
            return () -> (int) random.nextLong(min, max + 1L);
        }
        int[] pool = Luck.pick(random, pools);
        return () -> pool[random.nextInt(pool.length)];
    }

    /** For a range with negative numbers, positions. For any other, handles and ids, or at times any count. */
    private List<int[]> pools(int min, int max) {
        boolean anyCount = oneIn(random, 4);
        var pools = new ArrayList<LongStream>();
        List<TableSchema> tables = state.schema().tables();
        for (int table = 0; table < tables.size(); table++) {
            if (min >= 0) {
                pools.add(Arrays.stream(state.handles(table)).asLongStream());
            }
            List<ColumnSchema> columns = tables.get(table).columns();
            for (int column = 0; column < columns.size(); column++) {
                if (columns.get(column).type() == (min < 0 ? ColumnType.FIXED : ColumnType.INTEGER)) {
                    long[] values = state.values(table, column);
                    if (min < 0 || anyCount || areIds(tables.get(table), values)) {
                        pools.add(Arrays.stream(values));
                    }
                }
            }
        }
        return pools.stream()
                .map(pool -> pool.filter(value -> value >= min && value <= max)
                        .mapToInt(Math::toIntExact)
                        .toArray())
                .filter(pool -> pool.length > 0)
                .toList();
    }

    private static boolean areIds(TableSchema table, long[] values) {
        return table.kind() == TableKind.DENSE
                && Arrays.stream(values).filter(value -> value > 0).distinct().count() == values.length;
    }
}
