package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.sbe.ReadinessDecoder;
import dev.rowlock.net.wire.sbe.ReadinessEncoder;

/** A joiner's word that it has built tick 0, and where it stands now. */
record Readiness(boolean ready, long schemaHash, long seededChecksum, int sequence, long chain) {
    static Readiness read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            var in = new ReadinessDecoder()
                    .wrap(buffer, 0, ReadinessDecoder.BLOCK_LENGTH, ReadinessDecoder.SCHEMA_VERSION);
            return new Readiness(in.ready() != 0, in.schemaHash(), in.seededChecksum(), in.sequence(), in.chain());
        });
    }

    void writeTo(Link link) {
        Messages.write(
                link,
                ReadinessEncoder.TEMPLATE_ID,
                buffer -> new ReadinessEncoder()
                        .wrap(buffer, 0)
                        .ready((short) (ready ? 1 : 0))
                        .schemaHash(schemaHash)
                        .seededChecksum(seededChecksum)
                        .sequence(sequence)
                        .chain(chain)
                        .encodedLength());
    }
}
