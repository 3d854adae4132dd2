package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.CommandCodec;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.CommandType;

/** Turns a command into the bytes that queues hold, reusing its buffers. */
final class CommandEncoder {
    private final CommandList single = new CommandList();
    private final ByteWriter bytes = new ByteWriter(CommandCodec.maxBytes(CommandType.MAX_VALUES));

    /** The result is valid until the next call. */
    ByteWriter encode(Command command) {
        single.clear();
        single.add(command, Command.HOST);
        CommandCodec.encode(single, 0, bytes.reset());
        return bytes;
    }
}
