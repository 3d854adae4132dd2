package dev.rowlock.net.replay;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.StateCodec;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * All that is known of one desync, as a {@code .desync} file holds it. Reading one needs no game, and it
 * names no address or path, so it can go into a public bug report. {@link DesyncRecorder} writes them.
 *
 * @param header the game and the setup, with the build and platform of the peer that wrote the bundle
 * @param content as {@link Content#toBytes} gave it
 * @param desync both sides' evidence
 */
public record DesyncBundle(ReplayHeader header, Bytes content, Desync desync) {

    /** Bundles a desync of a simulation's match, in memory. */
    public static DesyncBundle of(Simulation<?> simulation, Desync desync) {
        Bytes content = Bytes.of(simulation.setup().content().toBytes());
        return new DesyncBundle(ReplayHeader.of(simulation, Map.of(), false), content, desync);
    }

    /** Whether a file starts as a bundle does, whatever its name. */
    public static boolean isBundle(Path path) throws ReplayException {
        JvmFlags.require();
        try (var file = new ReplayFile(path, FileKind.REPLAY)) {
            return file.startsAs(FileKind.BUNDLE);
        }
    }

    /** Reads and checks a whole file. A bundle is written at once, so one that is cut short is damaged. */
    public static DesyncBundle read(Path path) throws ReplayException {
        JvmFlags.require();
        try (var file = new ReplayFile(path, FileKind.BUNDLE);
                var blocks = new BlockReader(file, Format.PREAMBLE_BYTES)) {
            int version = file.readVersion();
            var opening =
                    blocks.require(BlockKind.HEADER, "header").decode(bytes -> HeaderCodec.decode(version, bytes));
            blocks.require(BlockKind.EVIDENCE, "evidence");
            if (blocks.rawBytes() > EvidenceCodec.maxBytes(opening.header().schema())) {
                throw blocks.damaged("more evidence than the game's state allows");
            }
            if (blocks.end() != file.size) {
                throw file.damagedAt(blocks.end(), "more bytes after the evidence");
            }
            return blocks.decode(bytes -> EvidenceCodec.decode(bytes, opening.header(), opening.content()));
        }
    }

    /**
     * The seed, options and content from which a simulation would start.
     *
     * @throws dev.rowlock.sim.content.ContentException if the content does not parse
     */
    public Setup setup() {
        return new Setup(header.seed(), header.options(), Content.fromBytes(content.toArray()));
    }

    /** A new snapshot of the state that both sides held before the row that differed, if it was kept. */
    public Optional<Snapshot> before() {
        return StateCodec.decode(desync.before(), header.schema());
    }

    /** Shows each of the kept rows in order. A row is valid only during its call. */
    public void forEachRow(Consumer<Row> action) {
        byte[] rows = desync.rows().toArray();
        var unread = new ByteReader().wrap(new UnsafeBuffer(rows), 0, rows.length);
        var codec = new RowCodec();
        var row = new Row();
        while (unread.remaining() > 0) {
            codec.decode(unread, row);
            action.accept(row);
        }
    }

    /** Reads only what never changes in a simulation, so it may run while another thread applies rows. */
    static void write(Simulation<?> simulation, Desync desync, OutputStream out) throws IOException {
        try (var blocks = new BlockWriter(out)) {
            blocks.writePreamble(FileKind.BUNDLE);
            DirectBuffer header = HeaderCodec.encode(
                    ReplayHeader.of(simulation, Map.of(), false),
                    simulation.setup().content().toBytes());
            blocks.write(BlockKind.HEADER, header.byteArray(), header.capacity());
            DirectBuffer evidence = EvidenceCodec.encode(desync);
            blocks.write(BlockKind.EVIDENCE, evidence.byteArray(), evidence.capacity());
        }
    }
}
