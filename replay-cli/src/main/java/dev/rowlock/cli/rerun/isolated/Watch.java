package dev.rowlock.cli.rerun.isolated;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.cli.rerun.Write;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.state.Cell;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.Table;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Notes each write to some places of a state, with the game's statement that made it. */
final class Watch {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final String SIM_CORE = Game.class.getPackageName() + ".";

    final List<Write> writes = new ArrayList<>();

    private final State state;
    private final Predicate<Place> watched;
    private final Supplier<String> step;
    private final IdentityHashMap<Object, ColumnName> columns = new IdentityHashMap<>();
    private final Map<Place, String> counters = new LinkedHashMap<>();

    Watch(State state, Predicate<Place> watched, Supplier<String> step) {
        this.state = state;
        this.watched = watched;
        this.step = step;
        for (ColumnName name : state.schema().columnNames()) {
            Cell first = state.cell(name, 0);
            var counter = new Place(name.table(), Table.NO_ROW, name.column());
            if (first.array().isPresent()) {
                columns.put(first.array().get(), name);
            } else if (watched.test(counter)) {
                counters.put(counter, first.value());
            }
        }
    }

    void stored(Object array, int from, int to) {
        ColumnName name = columns.get(array);
        if (name == null) {
            return;
        }
        int width = state.cell(name, 0).width();
        for (int row = from / width; row <= (to - 1) / width; row++) {
            var place = new Place(name.table(), row, name.column());
            if (watched.test(place)) {
                note(place, state.cell(name, row).value());
            }
        }
    }

    void checkCounters() {
        counters.replaceAll((place, known) -> {
            String value =
                    state.cell(new ColumnName(place.table(), place.column()), 0).value();
            if (!value.equals(known)) {
                note(place, value);
            }
            return value;
        });
    }

    private void note(Place place, String value) {
        Optional<String> source =
                STACK.walk(frames -> frames.filter(Watch::isGames).findFirst().map(Watch::describe));
        writes.add(new Write(place, value, step.get(), source));
    }

    private static boolean isGames(StackWalker.StackFrame frame) {
        Class<?> owner = frame.getDeclaringClass();
        return owner.getClassLoader() == Watch.class.getClassLoader()
                && !owner.getPackageName().equals(Watch.class.getPackageName())
                && !owner.getName().startsWith(SIM_CORE);
    }

    private static String describe(StackWalker.StackFrame frame) {
        return new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber())
                .toString();
    }
}
