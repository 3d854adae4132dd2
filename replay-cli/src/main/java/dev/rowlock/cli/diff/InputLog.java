package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.Output;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps the rows around one tick as text, in the controls' own units. It needs no game. */
final class InputLog {
    private static final int TICKS_BEFORE = 7;
    private static final int TICKS_AFTER = 3;
    private static final int MAX_ENTRIES = 40;
    private static final int MAX_COMMAND_VALUES = 24;
    private static final Pattern DECLARATION =
            Pattern.compile("(.+)=(axis|angle|button|press of (\\d{1,5})) in (\\d{1,2})");
    private static final ColumnSchema DEGREES = new ColumnSchema("", ColumnType.ANGLE, 0, List.of());

    private final List<String> commandNames;
    private final int tick;
    private final long[] input = new long[1];
    private final List<Supplier<String>> controls = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();

    InputLog(ReplayHeader header, int tick) {
        commandNames = header.commandNames();
        this.tick = tick;
        var layout = new InputLayout(input);
        try {
            header.controlDeclarations().forEach(declaration -> controls.add(declare(declaration, layout)));
        } catch (IllegalArgumentException e) {
            controls.clear();
            controls.add(() -> Output.hex(input[0]));
        }
    }

    int firstTick() {
        return tick - TICKS_BEFORE;
    }

    /** Keeps the row if it is near enough, and returns whether a later one could be. */
    boolean offer(Row row) {
        if (row.tick() - tick > TICKS_AFTER || entries.size() == MAX_ENTRIES) {
            return false;
        }
        if (row.tick() >= firstTick() && (row.isTick() || row.commands().size() > 0)) {
            List<String> inputs = IntStream.range(0, Row.MAX_PILOTS)
                    .mapToObj(pilot -> describe(row.input(pilot)))
                    .toList();
            entries.add(new Entry(row.tick(), row.isTick(), inputs, describe(row.commands())));
        }
        return true;
    }

    List<Entry> entries() {
        return entries;
    }

    /** One pilot's input in a row, or with no pilot the row's kind and commands. */
    String describe(Row row, OptionalInt pilot) {
        String text = pilot.isPresent() ? describe(row.input(pilot.getAsInt())) : describe(row.commands());
        if (pilot.isPresent()) {
            return "[" + text + "]";
        }
        return (row.isTick() ? "a tick" : "a hold") + (text.isEmpty() ? "" : " with " + text);
    }

    /** The controls that are not at rest; empty if none. */
    private String describe(long bits) {
        input[0] = bits;
        return bits == 0
                ? ""
                : controls.stream()
                        .map(Supplier::get)
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(", "));
    }

    /** Each command with its values and sender; empty if none. */
    private String describe(CommandList commands) {
        return IntStream.range(0, commands.size())
                .mapToObj(i -> describe(commands, i))
                .collect(Collectors.joining("; "));
    }

    private String describe(CommandList commands, int i) {
        int type = commands.type(i);
        String values = IntStream.range(0, Math.min(commands.length(i), MAX_COMMAND_VALUES))
                .mapToObj(position -> Integer.toString(commands.value(i, position)))
                .collect(Collectors.joining(" ", "(", commands.length(i) > MAX_COMMAND_VALUES ? " ...)" : ")"));
        return (type >= 0 && type < commandNames.size() ? commandNames.get(type) : "command " + type)
                + values
                + (commands.sender(i) < 0 ? " from the host" : " from seat " + commands.sender(i));
    }

    private static Supplier<String> declare(String declaration, InputLayout layout) {
        Matcher parts = DECLARATION.matcher(declaration);
        if (!parts.matches()) {
            throw new IllegalArgumentException(declaration);
        }
        String name = parts.group(1);
        int bits = Integer.parseInt(parts.group(4));
        return switch (parts.group(2)) {
            case "axis" -> reading(name, layout.axis(name, bits), Fixed::toString);
            case "angle" -> reading(name, layout.angle(name, bits), DEGREES::format);
            case "button" -> {
                Button button = layout.button(name);
                yield () -> button.isHeld(0) ? name : "";
            }
            default -> {
                Press press = layout.press(name, Integer.parseInt(parts.group(3)));
                yield () -> press.wasPressed(0) ? name + (bits > 1 ? " " + press.argument(0) : "") : "";
            }
        };
    }

    private static Supplier<String> reading(String name, Axis axis, IntFunction<String> units) {
        return () -> axis.get(0) == 0 ? "" : name + " " + units.apply(axis.get(0));
    }

    /** One row, with a text for each seat. */
    record Entry(int tick, boolean isTick, List<String> inputs, String commands) {}
}
