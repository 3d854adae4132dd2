package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.StateCodec;
import dev.rowlock.net.wire.sbe.HealDecoder;
import dev.rowlock.net.wire.sbe.HealEncoder;
import dev.rowlock.net.wire.sbe.MismatchDecoder;
import dev.rowlock.net.wire.sbe.MismatchEncoder;
import dev.rowlock.net.wire.sbe.TestimonyDecoder;
import dev.rowlock.net.wire.sbe.TestimonyEncoder;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The bulk messages with which a host and a joiner explain a desync and heal it. */
final class DesyncMessages {
    private DesyncMessages() {}

    /** The checksums are the joiner's, for each row after the last agreed one, up to the one that differed. */
    record Mismatch(int sequence, int tick, int lastAgreedTick, long hostChecksum, List<Long> checksums) {
        static Mismatch read(ByteReader body) {
            return Messages.parse(body, buffer -> {
                var in = new MismatchDecoder()
                        .wrap(buffer, 0, MismatchDecoder.BLOCK_LENGTH, MismatchDecoder.SCHEMA_VERSION);
                LongBuffer longs = Fields.copyOf(in::wrapChecksums).toBuffer().asLongBuffer();
                if (longs.limit() < 1
                        || longs.limit() > in.sequence()
                        || in.lastAgreedTick() < 0
                        || in.lastAgreedTick() > in.tick()) {
                    throw new MalformedException("a desync report about impossible rows");
                }
                List<Long> checksums =
                        IntStream.range(0, longs.limit()).mapToObj(longs::get).toList();
                return new Mismatch(in.sequence(), in.tick(), in.lastAgreedTick(), in.hostChecksum(), checksums);
            });
        }

        int firstSequence() {
            return sequence - checksums.size() + 1;
        }

        long checksumAfter(int row) {
            return checksums.get(row - firstSequence());
        }

        void writeTo(Bulk bulk) {
            ByteBuffer bytes =
                    ByteBuffer.allocate(checksums.size() * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            checksums.forEach(bytes::putLong);
            bulk.write(
                    MismatchEncoder.TEMPLATE_ID,
                    buffer -> new MismatchEncoder()
                            .wrap(buffer, 0)
                            .sequence(sequence)
                            .tick(tick)
                            .lastAgreedTick(lastAgreedTick)
                            .hostChecksum(hostChecksum)
                            .putChecksums(bytes.array(), 0, bytes.capacity())
                            .encodedLength());
        }
    }

    /** A testimony, and the row that it is about: 0 if the host could not tell which. */
    record Statement(int sequence, Testimony testimony) {
        static Statement read(ByteReader body, Build build, Schema schema) {
            return Messages.parse(body, buffer -> {
                var in = new TestimonyDecoder()
                        .wrap(buffer, 0, TestimonyDecoder.BLOCK_LENGTH, TestimonyDecoder.SCHEMA_VERSION);
                String platform = Messages.plain(in.platform());
                IntBuffer ints = Fields.copyOf(in::wrapColumnHashes).toBuffer().asIntBuffer();
                if (ints.limit() != 0 && ints.limit() != schema.columnNames().size()) {
                    throw new MalformedException("hashes of other columns than the game has");
                }
                List<Integer> hashes =
                        IntStream.range(0, ints.limit()).mapToObj(ints::get).toList();
                Bytes state = Fields.copyOf(in::wrapState);
                if (StateCodec.decode(state, schema)
                        .filter(held -> held.checksum() != in.checksum())
                        .isPresent()) {
                    throw new MalformedException("a state that does not match its checksum");
                }
                return new Statement(in.sequence(), new Testimony(build, platform, in.checksum(), hashes, state));
            });
        }

        void writeTo(Bulk bulk) {
            ByteBuffer hashes = ByteBuffer.allocate(testimony.columnHashes().size() * Integer.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN);
            testimony.columnHashes().forEach(hashes::putInt);
            byte[] state = testimony.state().toArray();
            bulk.write(
                    TestimonyEncoder.TEMPLATE_ID,
                    buffer -> new TestimonyEncoder()
                            .wrap(buffer, 0)
                            .sequence(sequence)
                            .checksum(testimony.checksum())
                            .platform(testimony.platform())
                            .putColumnHashes(hashes.array(), 0, hashes.capacity())
                            .putState(state, 0, state.length)
                            .encodedLength());
        }
    }

    static void writeHeal(Bulk bulk, State state) {
        byte[] bytes = StateCodec.encode(state);
        bulk.write(
                HealEncoder.TEMPLATE_ID,
                buffer -> new HealEncoder()
                        .wrap(buffer, 0)
                        .putState(bytes, 0, bytes.length)
                        .encodedLength());
    }

    static Snapshot readHeal(ByteReader body, Schema schema) {
        return Messages.parse(body, buffer -> {
            var in = new HealDecoder().wrap(buffer, 0, HealDecoder.BLOCK_LENGTH, HealDecoder.SCHEMA_VERSION);
            return StateCodec.decode(Fields.copyOf(in::wrapState), schema)
                    .orElseThrow(() -> new MalformedException("a heal with no state"));
        });
    }
}
