package dev.rowlock.net.replay;

import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Follows who sits where, and counts their presses, from rows alone. */
final class PilotTally {
    // A join command's values: two halves of the identity, the name's length, its code points, the seat.
    private static final int NAME_LENGTH_INDEX = 2;
    private static final int VALUES_BESIDE_NAME = 4;

    private static final int MAX_LISTED = 4096;

    private final int joinType;
    private final long pressMask;
    private final Map<String, Count> counts = new LinkedHashMap<>();
    private final Count[] seated = new Count[Row.MAX_PILOTS];

    PilotTally(ReplayHeader header) {
        joinType = header.commandNames().indexOf("join");
        pressMask = header.pressMask();
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            seated[seat] = new Count(seat, "");
        }
        header.pilotsAtStart().forEach(this::sit);
    }

    void add(Row row) {
        CommandList commands = row.commands();
        for (int i = 0; i < commands.size(); i++) {
            if (commands.type(i) == joinType && commands.sender(i) == Command.HOST) {
                join(commands, i);
            }
        }
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            seated[seat].presses += (row.input(seat) & pressMask) == 0 ? 0 : 1;
        }
    }

    /** The last name in each seat that has been taken. */
    Map<Integer, String> seatedNames() {
        var names = new TreeMap<Integer, String>();
        for (Count count : seated) {
            if (counts.containsValue(count)) {
                names.put(count.seat, count.name);
            }
        }
        return names;
    }

    List<Summary.Pilot> pilots() {
        return counts.values().stream()
                .map(count -> new Summary.Pilot(count.seat, count.name, count.presses))
                .toList();
    }

    // A malformed join seats nobody, here as in the simulation.
    private void join(CommandList commands, int index) {
        int nameLength = commands.length(index) - VALUES_BESIDE_NAME;
        if (nameLength < 0
                || nameLength > Roster.MAX_NAME_LENGTH
                || commands.value(index, NAME_LENGTH_INDEX) != nameLength) {
            return;
        }
        var name = new StringBuilder();
        for (int i = 1; i <= nameLength; i++) {
            int point = commands.value(index, NAME_LENGTH_INDEX + i);
            if (!Character.isValidCodePoint(point)) {
                return;
            }
            name.appendCodePoint(point);
        }
        int seat = commands.value(index, commands.length(index) - 1);
        if (seat >= 0 && seat < Row.MAX_PILOTS) {
            sit(seat, PlainText.of(name.toString()));
        }
    }

    private void sit(int seat, String name) {
        String key = seat + name;
        seated[seat] = counts.getOrDefault(key, new Count(seat, name));
        if (counts.size() < MAX_LISTED) {
            counts.put(key, seated[seat]);
        }
    }

    private static final class Count {
        final int seat;
        final String name;
        long presses;

        Count(int seat, String name) {
            this.seat = seat;
            this.name = name;
        }
    }
}
