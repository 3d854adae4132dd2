package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.FarewellEncoder;
import dev.rowlock.net.wire.sbe.Parting;

/** The last message of a link. Its explanation is a clause, such as "the match is full", for each side's own sentence. */
record Farewell(Parting parting, String explanation) {
    static Farewell read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            var in =
                    new FarewellDecoder().wrap(buffer, 0, FarewellDecoder.BLOCK_LENGTH, FarewellDecoder.SCHEMA_VERSION);
            // The decoder throws for any unknown value but the one that it keeps for null.
            if (in.parting() == Parting.NULL_VAL) {
                throw new MalformedException("a garbled message");
            }
            return new Farewell(in.parting(), Messages.plain(in.explanation()));
        });
    }

    /** The sentence for a joiner that never got in. */
    String asRefusal() {
        return "The host refused this joiner: " + explanation + ".";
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
