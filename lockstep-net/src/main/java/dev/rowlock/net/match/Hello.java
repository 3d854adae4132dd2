package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.HelloDecoder;
import dev.rowlock.net.wire.sbe.HelloEncoder;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;

/** A joiner's first message: what it plays, whom it flies, and where it has been in this match before. */
record Hello(
        String gameId,
        int rulesVersion,
        int behaviourVersion,
        long contentHash,
        Build build,
        List<String> names,
        int seats,
        Line line) {

    static int protocolOf(ByteReader body) {
        return Messages.parse(body, buffer -> wrap(buffer).protocol());
    }

    static Hello read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            HelloDecoder in = wrap(buffer);
            var names = new ArrayList<String>();
            in.pilots().forEach(pilot -> names.add(MatchConfig.tidyName(pilot.pilotName())));
            if (names.size() > Row.MAX_PILOTS) {
                throw new MalformedException("an impossible greeting");
            }
            String gameId = Messages.plain(in.gameId());
            var build = new Build(Messages.plain(in.libraryVersion()), in.bytecodeHash());
            return new Hello(
                    gameId,
                    in.rulesVersion(),
                    in.behaviourVersion(),
                    in.contentHash(),
                    build,
                    names,
                    in.seats(),
                    new Line(in.matchId(), in.epoch(), in.sequence(), in.followers()));
        });
    }

    void writeTo(Link link) {
        Messages.write(link, HelloEncoder.TEMPLATE_ID, buffer -> {
            HelloEncoder out = new HelloEncoder()
                    .wrap(buffer, 0)
                    .protocol(Messages.PROTOCOL)
                    .rulesVersion(rulesVersion)
                    .behaviourVersion(behaviourVersion)
                    .contentHash(contentHash)
                    .seats((short) seats)
                    .matchId(line.matchId())
                    .epoch(line.epoch())
                    .sequence(line.sequence())
                    .followers((byte) line.followers())
                    .bytecodeHash(build.bytecodeHash());
            HelloEncoder.PilotsEncoder pilots = out.pilotsCount(names.size());
            names.forEach(name -> pilots.next().pilotName(name));
            return out.gameId(gameId).libraryVersion(build.libraryVersion()).encodedLength();
        });
    }

    private static HelloDecoder wrap(DirectBuffer buffer) {
        return new HelloDecoder().wrap(buffer, 0, HelloDecoder.BLOCK_LENGTH, HelloDecoder.SCHEMA_VERSION);
    }
}
