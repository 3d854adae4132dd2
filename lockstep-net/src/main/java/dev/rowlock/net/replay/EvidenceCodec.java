package dev.rowlock.net.replay;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.Testimony;
import dev.rowlock.net.replay.sbe.EvidenceDecoder;
import dev.rowlock.net.replay.sbe.EvidenceEncoder;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.state.Schema;
import java.util.ArrayList;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A desync bundle's evidence block, to and from bytes. */
final class EvidenceCodec {
    private static final int STATES = 3;

    /** The states come from two peers' histories, each of which holds 32 MiB. */
    private static final int MAX_STATES_BYTES = 64 << 20;

    /** A peer keeps under 5 MiB of rows, and the rest is hashes and text. */
    private static final int MAX_OTHER_BYTES = 8 << 20;

    static final int MAX_BYTES = MAX_STATES_BYTES + MAX_OTHER_BYTES;

    private EvidenceCodec() {}

    static int maxBytes(Schema schema) {
        return Math.min(STATES * schema.maxBytes(), MAX_STATES_BYTES) + MAX_OTHER_BYTES;
    }

    static DirectBuffer encode(Desync desync) {
        var buffer = new ExpandableArrayBuffer();
        EvidenceEncoder out = new EvidenceEncoder()
                .wrap(buffer, 0)
                .sequence(desync.sequence())
                .tick(desync.tick())
                .lastAgreedTick(desync.lastAgreedTick())
                .dissenters((short) desync.dissenters())
                .peers((short) desync.peers());
        var sides = out.sidesCount(2);
        encode(desync.host(), sides.next());
        encode(desync.joiner(), sides.next());
        out.joinerName(desync.joinerName())
                .putBefore(desync.before().toArray(), 0, desync.before().length())
                .putRows(desync.rows().toArray(), 0, desync.rows().length());
        return new UnsafeBuffer(buffer.byteArray(), 0, out.encodedLength());
    }

    /** Parses every state and row too, so that nothing in the result can fail later. */
    static DesyncBundle decode(DirectBuffer bytes, ReplayHeader header, Bytes content) {
        EvidenceDecoder in =
                new EvidenceDecoder().wrap(bytes, 0, EvidenceDecoder.BLOCK_LENGTH, EvidenceDecoder.SCHEMA_VERSION);
        if (in.sequence() < 0 || in.lastAgreedTick() < 0 || in.lastAgreedTick() > in.tick()) {
            throw new MalformedException("a desync at an impossible tick");
        }
        var sides = in.sides();
        if (sides.count() != 2) {
            throw new MalformedException("a desync with " + sides.count() + " sides");
        }
        Testimony host = decode(sides.next(), header.schema());
        Testimony joiner = decode(sides.next(), header.schema());
        // Values of variable length must be read in the schema's order.
        var desync = new Desync(
                PlainText.of(in.joinerName()),
                in.sequence(),
                in.tick(),
                in.lastAgreedTick(),
                host,
                joiner,
                Fields.copyOf(in::wrapBefore),
                Fields.copyOf(in::wrapRows),
                in.dissenters(),
                in.peers());
        var bundle = new DesyncBundle(header, content, desync);
        var unused = bundle.before();
        bundle.forEachRow(row -> {});
        return bundle;
    }

    private static void encode(Testimony side, EvidenceEncoder.SidesEncoder out) {
        out.bytecodeHash(side.build().bytecodeHash()).checksum(side.checksum());
        var hashes = out.columnsCount(side.columnHashes().size());
        side.columnHashes().forEach(hash -> hashes.next().hash(hash));
        out.libraryVersion(side.build().libraryVersion())
                .platform(side.platform())
                .putState(side.state().toArray(), 0, side.state().length());
    }

    private static Testimony decode(EvidenceDecoder.SidesDecoder in, Schema schema) {
        var hashes = new ArrayList<Integer>();
        for (var column : in.columns()) {
            hashes.add(column.hash());
        }
        var side = new Testimony(
                new Build(PlainText.of(in.libraryVersion()), in.bytecodeHash()),
                PlainText.of(in.platform()),
                in.checksum(),
                hashes,
                Fields.copyOf(in::wrapState));
        var unused = side.snapshot(schema);
        return side;
    }
}
