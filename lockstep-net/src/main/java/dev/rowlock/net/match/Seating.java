package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.LobbyDecoder;
import dev.rowlock.net.wire.sbe.LobbyEncoder;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The lobby's seats, as the host tells them to each joiner. */
record Seating(List<Seat> seats) {
    static Seating read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            var in = new LobbyDecoder().wrap(buffer, 0, LobbyDecoder.BLOCK_LENGTH, LobbyDecoder.SCHEMA_VERSION);
            var seats = new ArrayList<Seat>();
            in.seats()
                    .forEach(seat -> seats.add(new Seat(
                            Objects.checkIndex(seat.seat(), Row.MAX_PILOTS),
                            MatchConfig.tidyName(seat.pilotName()),
                            seat.ready() != 0)));
            if (seats.stream().map(Seat::index).distinct().count() < seats.size()) {
                throw new MalformedException("a seat taken twice");
            }
            return new Seating(List.copyOf(seats));
        });
    }

    /** Returns false if the link has no room for it now. */
    boolean writeTo(Link link) {
        return link.write(LobbyEncoder.TEMPLATE_ID, Messages.encode(buffer -> {
            LobbyEncoder out = new LobbyEncoder().wrap(buffer, 0);
            LobbyEncoder.SeatsEncoder group = out.seatsCount(seats.size());
            seats.forEach(seat -> group.next()
                    .seat((short) seat.index())
                    .ready((short) (seat.ready() ? 1 : 0))
                    .pilotName(seat.name()));
            return out.encodedLength();
        }));
    }
}
