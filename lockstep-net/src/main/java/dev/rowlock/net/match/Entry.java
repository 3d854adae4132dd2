package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.StateCodec;
import dev.rowlock.net.wire.sbe.EntryDecoder;
import dev.rowlock.net.wire.sbe.EntryEncoder;
import dev.rowlock.sim.state.Snapshot;
import java.util.Optional;
import java.util.stream.IntStream;

/** The message that takes a joiner into play: where its rows will start, and the state there if it lacks that. */
final class Entry {
    private Entry() {}

    /** Lets a joiner go on from a row that it already stands at. */
    static void writeContinuing(Bulk bulk, Run<?> run, int sequence) {
        write(bulk, run.epoch(), sequence, 0, new byte[0]);
    }

    static void writeSnapshot(Bulk bulk, Run<?> run) {
        write(bulk, run.epoch(), run.sequence(), run.tick(), StateCodec.encode(run.simulation.state()));
    }

    /** Moves the run to where the message says. */
    static void read(ByteReader body, Run<?> run) {
        var in = new EntryDecoder();
        Optional<Snapshot> state = Messages.parse(body, buffer -> {
            in.wrap(buffer, 0, EntryDecoder.BLOCK_LENGTH, EntryDecoder.SCHEMA_VERSION);
            return StateCodec.decode(
                    Fields.copyOf(in::wrapState), run.simulation.state().schema());
        });
        if (IntStream.of(in.epoch(), in.sequence(), in.tick()).anyMatch(count -> count < 0 || count > Limits.MAX_ROWS)
                || (state.isEmpty() && in.sequence() != run.sequence())) {
            throw new MalformedException("an impossible place to start");
        }
        run.setEpoch(in.epoch());
        state.ifPresent(snapshot -> run.jumpTo(snapshot, in.sequence(), in.tick()));
    }

    private static void write(Bulk bulk, int epoch, int sequence, int tick, byte[] state) {
        bulk.write(
                EntryEncoder.TEMPLATE_ID,
                buffer -> new EntryEncoder()
                        .wrap(buffer, 0)
                        .epoch(epoch)
                        .sequence(sequence)
                        .tick(tick)
                        .putState(state, 0, state.length)
                        .encodedLength());
    }
}
