package dev.rowlock.net.wire;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.util.Arrays;

/**
 * Encodes each row as its difference from the one before. An instance follows one sequence of rows in
 * one direction. A row that repeats the last one's input takes a single byte.
 *
 * <pre>
 * flags                                                   1 byte
 * if ADDRESS    epoch, sequence, tick                     varints; inputs then differ from zero
 * if INPUT      a bit for each pilot whose input changed  1 byte
 *               for each, new XOR old                     sparse long
 * if COMMANDS   count                                     1 byte
 *               for each, sender + 1, then the command    1 byte, {@link CommandCodec}
 * if CHECKSUM   checksum, chain                           8 bytes each
 * </pre>
 */
public final class RowCodec {
    /** The longest encoding of any row. */
    public static final int MAX_ROW_BYTES = 128
            + CommandList.MAX_COMMANDS * (1 + CommandCodec.maxBytes(0))
            + CommandList.MAX_VALUES * ByteWriter.MAX_VARINT_BYTES;

    private static final int TICK = 1;
    private static final int ADDRESS = 1 << 1;
    private static final int INPUT = 1 << 2;
    private static final int COMMANDS = 1 << 3;
    private static final int CHECKSUM = 1 << 4;
    private static final int ALL_FLAGS = TICK | ADDRESS | INPUT | COMMANDS | CHECKSUM;

    private final long[] inputs = new long[Row.MAX_PILOTS];
    private boolean hasAddress;
    private int epoch;
    private int sequence;
    private int tick;

    /** A codec at the start of a sequence. */
    public RowCodec() {}

    /** Whether an encoded row, given its first byte, advances time. */
    public static boolean isTick(byte first) {
        return (first & TICK) != 0;
    }

    /** Forgets earlier rows. The next row encoded can be decoded without them, and the next decoded must be such a row. */
    public void restart() {
        hasAddress = false;
    }

    /** Appends a row. */
    public void encode(Row row, ByteWriter out) {
        boolean follows = hasAddress
                && row.epoch() == epoch
                && row.sequence() == sequence + 1
                && row.tick() == tick + (row.isTick() ? 1 : 0);
        if (!follows) {
            Arrays.fill(inputs, 0);
        }
        int changed = row.isTick() ? changedPilots(row) : 0;
        CommandList commands = row.commands();
        out.putByte((row.isTick() ? TICK : 0)
                | (follows ? 0 : ADDRESS)
                | (changed == 0 ? 0 : INPUT)
                | (commands.size() == 0 ? 0 : COMMANDS)
                | (row.hasChecksum() ? CHECKSUM : 0));
        moveTo(row.epoch(), row.sequence(), row.tick());
        if (!follows) {
            out.putVarint(epoch);
            out.putVarint(sequence);
            out.putVarint(tick);
        }
        if (changed != 0) {
            encodeInputs(row, changed, out);
        }
        if (commands.size() != 0) {
            encodeCommands(commands, out);
        }
        if (row.hasChecksum()) {
            out.putLong(row.checksum());
            out.putLong(row.chain());
        }
    }

    /**
     * Reads the next row.
     *
     * @throws MalformedException if the bytes are not one
     */
    public void decode(ByteReader in, Row row) {
        int flags = in.getByte();
        if ((flags & ~ALL_FLAGS) != 0 || (flags & (TICK | INPUT)) == INPUT) {
            throw new MalformedException("a row with impossible flags");
        }
        decodeAddress(flags, in);
        if ((flags & INPUT) != 0) {
            for (int changed = in.getByte(); changed != 0; changed &= changed - 1) {
                inputs[Integer.numberOfTrailingZeros(changed)] ^= in.getSparseLong();
            }
        }
        if ((flags & TICK) == 0) {
            row.resetAsHold();
        } else {
            row.resetAsTick();
            for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
                row.setInput(pilot, inputs[pilot]);
            }
        }
        row.setAddress(epoch, sequence, tick);
        if ((flags & COMMANDS) != 0) {
            decodeCommands(in, row.commands());
        }
        if ((flags & CHECKSUM) != 0) {
            row.setChecksum(in.getLong(), in.getLong());
        }
    }

    private void moveTo(int newEpoch, int newSequence, int newTick) {
        hasAddress = true;
        epoch = newEpoch;
        sequence = newSequence;
        tick = newTick;
    }

    private int changedPilots(Row row) {
        int changed = 0;
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            changed |= row.input(pilot) == inputs[pilot] ? 0 : 1 << pilot;
        }
        return changed;
    }

    private void encodeInputs(Row row, int changed, ByteWriter out) {
        out.putByte(changed);
        for (int rest = changed; rest != 0; rest &= rest - 1) {
            int pilot = Integer.numberOfTrailingZeros(rest);
            out.putSparseLong(row.input(pilot) ^ inputs[pilot]);
            inputs[pilot] = row.input(pilot);
        }
    }

    private static void encodeCommands(CommandList commands, ByteWriter out) {
        out.putByte(commands.size());
        for (int i = 0; i < commands.size(); i++) {
            out.putByte(commands.sender(i) - Command.HOST);
            CommandCodec.encode(commands, i, out);
        }
    }

    private void decodeAddress(int flags, ByteReader in) {
        if ((flags & ADDRESS) != 0) {
            moveTo(in.getVarint(), in.getVarint(), in.getVarint());
            Arrays.fill(inputs, 0);
        } else if (hasAddress) {
            moveTo(epoch, sequence + 1, tick + ((flags & TICK) == 0 ? 0 : 1));
        } else {
            throw new MalformedException("a first row without an address");
        }
        if ((epoch | sequence | tick) < 0) {
            throw new MalformedException("a row with a negative address");
        }
    }

    private static void decodeCommands(ByteReader in, CommandList commands) {
        for (int left = in.getByte(); left > 0; left--) {
            int sender = in.getByte() + Command.HOST;
            if (sender >= Row.MAX_PILOTS) {
                throw new MalformedException("a command from pilot " + sender);
            }
            if (!CommandCodec.decode(in, sender, commands)) {
                throw new MalformedException("a row with more commands than a row can hold");
            }
        }
    }
}
