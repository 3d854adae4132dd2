package dev.rowlock.golden.dungeon;

import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;

/**
 * Applies any rows to a running dungeon, as a modified host could send them. None may make it throw.
 *
 * <p>After a byte for the place, a row is its count of commands, each a type, a sender, a length and its values, then
 * two pilots' input and how many ticks that is held.
 */
public final class RowFuzzer {
    private static final int MAX_ROWS = 16;
    private static final int MAX_COMMANDS = 3;
    private static final int MAX_HELD_TICKS = 15;

    /** Comes before a value that does not fit a byte. */
    private static final byte WIDE = Byte.MIN_VALUE;

    private static final Row ROW = new Row();

    private RowFuzzer() {}

    public static void fuzzerInitialize() {
        MidMatch.prepareAll();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        // The padding lets a row that is cut short end in zeros.
        ByteBuffer in = ByteBuffer.wrap(Arrays.copyOf(input, input.length + 2 * CommandList.MAX_VALUES));
        BotPlay play = MidMatch.at(BotPlay.Place.of(in.get()));
        for (int i = 0; i < MAX_ROWS && in.position() < input.length; i++) {
            ROW.resetAsHold();
            for (int left = in.get() & MAX_COMMANDS; left > 0; left--) {
                readCommand(in, ROW.commands());
            }
            play.simulation.predict(ROW);
            ROW.resetAsTick();
            ROW.setInput(0, in.getLong());
            ROW.setInput(1, in.getLong());
            for (int left = in.get() & MAX_HELD_TICKS; left > 0; left--) {
                play.simulation.predict(ROW);
            }
        }
        play.play(2);
    }

    /** Writes the first command of each type in each golden run. */
    public static void main(String[] arguments) throws IOException, ReplayException {
        for (Tour tour : Tour.values()) {
            var types = new HashSet<Integer>();
            try (Replay replay = Replay.open(tour.replayFile());
                    RowCursor rows = replay.rows()) {
                while (rows.next()) {
                    CommandList commands = rows.row().commands();
                    if (commands.size() > 0 && types.add(commands.type(0))) {
                        Files.write(
                                Path.of(arguments[0], tour + " " + commands.type(0)),
                                seed(placeOf(tour).number(), commands));
                    }
                }
            }
        }
    }

    private static BotPlay.Place placeOf(Tour tour) {
        return switch (tour) {
            case SURVIVAL -> BotPlay.Place.SURVIVAL;
            case ARENA -> BotPlay.Place.ARENA;
            case STORY -> BotPlay.Place.HUB;
            case FLOORS -> BotPlay.Place.FLOOR;
        };
    }

    private static void readCommand(ByteBuffer in, CommandList commands) {
        int type = Byte.toUnsignedInt(in.get());
        int sender = Math.floorMod(in.get() + 1, Row.MAX_PILOTS + 1) - 1;
        int length = Math.floorMod(readValue(in), CommandType.MAX_VALUES);
        if (commands.add(type, sender, length)) {
            for (int i = 0; i < length; i++) {
                commands.setValue(commands.size() - 1, i, readValue(in));
            }
        }
    }

    private static int readValue(ByteBuffer in) {
        byte first = in.get();
        return first == WIDE ? in.getInt() : first;
    }

    private static byte[] seed(int place, CommandList commands) {
        ByteBuffer out = ByteBuffer.allocate(8 * CommandList.MAX_VALUES);
        out.put((byte) place).put((byte) 1).put((byte) commands.type(0)).put((byte) commands.sender(0));
        writeValue(commands.length(0), out);
        for (int i = 0; i < commands.length(0); i++) {
            writeValue(commands.value(0, i), out);
        }
        out.putLong(-1).putLong(1).put((byte) 2);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void writeValue(int value, ByteBuffer out) {
        if (value > WIDE && value <= Byte.MAX_VALUE) {
            out.put((byte) value);
        } else {
            out.put(WIDE).putInt(value);
        }
    }
}
