package dev.rowlock.net.wire;

import dev.rowlock.sim.input.CommandList;

/**
 * Encodes a command without its sender: a type byte, a varint count, then each value as a signed varint
 * of its difference from the one before, which makes lists of nearby ids about a byte each.
 */
public final class CommandCodec {
    private CommandCodec() {}

    /** The longest encoding of a command with this many values. */
    public static int maxBytes(int values) {
        return 1 + (1 + values) * ByteWriter.MAX_VARINT_BYTES;
    }

    /** Appends one command of a list. */
    public static void encode(CommandList commands, int index, ByteWriter out) {
        out.putByte(commands.type(index));
        out.putVarint(commands.length(index));
        int previous = 0;
        for (int i = 0; i < commands.length(index); i++) {
            int value = commands.value(index, i);
            out.putSignedVarint(value - previous);
            previous = value;
        }
    }

    /** Reads a command onto the end of a list, or returns false if the list has no room for it. */
    public static boolean decode(ByteReader in, int sender, CommandList commands) {
        int type = in.getByte();
        int length = in.getVarint();
        if (!commands.add(type, sender, length)) {
            return false;
        }
        int index = commands.size() - 1;
        int value = 0;
        for (int i = 0; i < length; i++) {
            value += in.getSignedVarint();
            commands.setValue(index, i, value);
        }
        return true;
    }
}
