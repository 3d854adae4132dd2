package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.FarewellEncoder;
import dev.rowlock.net.wire.sbe.Parting;

/** The last message of a link. Its explanation is a clause, such as "the match is full", for each side's own sentence. */
record Farewell(Parting parting, String explanation) {
    static Farewell read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            var in =
                    new FarewellDecoder().wrap(buffer, 0, FarewellDecoder.BLOCK_LENGTH, FarewellDecoder.SCHEMA_VERSION);
            return new Farewell(in.parting(), Messages.plain(in.explanation()));
        });
    }

    void writeTo(Link link) {
        Messages.write(
                link,
                FarewellEncoder.TEMPLATE_ID,
                buffer -> new FarewellEncoder()
                        .wrap(buffer, 0)
                        .parting(parting)
                        .explanation(Messages.plain(explanation))
                        .encodedLength());
    }
}
