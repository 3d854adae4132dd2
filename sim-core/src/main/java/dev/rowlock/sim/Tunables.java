package dev.rowlock.sim;

import dev.rowlock.sim.content.Spelling;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandSet;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A simulation's tunables, and the host command that sets one. A game with none has neither table nor command. */
public final class Tunables {
    private final State state;
    private final List<Tunable> declared = new ArrayList<>();
    private @Nullable Values values;
    private @Nullable Tune tune;

    Tunables(State state) {
        this.state = state;
    }

    /** Every tunable, in declared order. */
    public List<Tunable> all() {
        return List.copyOf(declared);
    }

    /**
     * Finds a tunable.
     *
     * @throws IllegalArgumentException with a sentence for the user, which suggests the nearest name, if there is none
     */
    public Tunable named(String name) {
        List<String> names = declared.stream().map(Tunable::name).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("There is no tunable '" + PlainText.of(name) + "'; "
                    + Spelling.nearest(name, names)
                            .map(nearest -> "the nearest is '" + nearest + "'.")
                            .orElse("this game has none."));
        }
        return declared.get(names.indexOf(name));
    }

    /**
     * A new host command that gives a tunable a value, in the units of {@link Tunable#get}.
     *
     * @throws IllegalArgumentException with a sentence for the user if the name is unknown or the value out of range
     */
    public Command command(String name, int value) {
        Tunable tunable = named(name);
        tunable.requireAllowed(value);
        Tune type = Objects.requireNonNull(tune);
        return type.newCommand().set(type.tunable, tunable.index).set(type.value, value);
    }

    Tunable declare(String name, Tunable.Kind kind, int min, int max, int initial) {
        if (values == null) {
            values = new Values(state);
        }
        var tunable = new Tunable(declared.size(), name, kind, min, max, values.column(name, kind));
        tunable.requireAllowed(initial);
        tunable.set(initial);
        declared.add(tunable);
        return tunable;
    }

    void declareCommandIn(CommandSet commands) {
        if (!declared.isEmpty()) {
            tune = new Tune(declared);
            commands.declare(tune);
        }
    }

    /** Text that differs whenever two simulations would allow different values. */
    String signature() {
        return declared.isEmpty() ? "" : declared.toString();
    }

    private static final class Values extends FixedTable {
        Values(State state) {
            super(state, "tunables", 1);
        }

        int[] column(String name, Tunable.Kind kind) {
            return switch (kind) {
                case INTEGER -> integer(name);
                case FIXED -> fixed(name);
                case SWITCH -> enumerated(name, List.of("off", "on"));
            };
        }
    }

    private static final class Tune extends CommandType {
        final Field tunable;
        final Field value;
        private final List<Tunable> declared;

        Tune(List<Tunable> declared) {
            super("tune", Sender.HOST);
            tunable = integer("tunable", 0, declared.size() - 1);
            value = integer("value", Integer.MIN_VALUE, Integer.MAX_VALUE);
            this.declared = declared;
        }

        @Override
        protected boolean isValid(Command command) {
            return declared.get(command.get(tunable)).allows(command.get(value));
        }

        @Override
        protected void apply(Command command) {
            declared.get(command.get(tunable)).set(command.get(value));
        }
    }
}
