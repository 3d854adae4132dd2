package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.ActionDecoder;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.HeldInputDecoder;
import dev.rowlock.net.wire.sbe.HelloDecoder;
import dev.rowlock.net.wire.sbe.MismatchDecoder;
import dev.rowlock.net.wire.sbe.PartDecoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.ReadinessDecoder;
import dev.rowlock.net.wire.sbe.RowDecoder;
import dev.rowlock.net.wire.sbe.TestimonyDecoder;
import dev.rowlock.sim.Setup;
import java.util.Optional;

/** Acts on what joiners say to the host, and on their saying nothing. */
final class Reception {
    /** A player's new link replaces their old one once that has been silent for this long. */
    private static final long REPLACEABLE_MS = 1_200;

    /** How long a new link waits to see whether the old one is silent. */
    private static final long SECOND_LINK_WAIT_MS = 3_000;

    private final Station<?> station;
    private final Run<?> run;
    private final Guests guests;
    private final Membership membership;
    private final Rivalry rivalry;
    private final Inquest inquest;
    private final Admission admission;

    Reception(Station<?> station, Run<?> run, Guests guests, Membership membership, Rivalry rivalry, Inquest inquest) {
        this.station = station;
        this.run = run;
        this.guests = guests;
        this.membership = membership;
        this.rivalry = rivalry;
        this.inquest = inquest;
        admission = new Admission(run);
    }

    int takenSeats() {
        return run.seats | guests.takenSeats();
    }

    void attendToGuests() {
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            try {
                readMessages(guest);
            } catch (MalformedException e) {
                guests.drop(guest, Parting.DROPPED, "it sent " + e.getMessage());
            }
            String overdue = guest.overdue();
            if (overdue != null) {
                guests.drop(guest, Parting.DROPPED, overdue);
            } else if (guest.isSilent() && (guest.party() == null || run.isFinished())) {
                guest.moveTo(Stage.GONE);
            } else if (guest.isSilent()) {
                guests.drop(guest, Parting.TRY_AGAIN, "nothing was heard from it for 5 seconds");
            }
        }
    }

    /** Removes the joiner who flies a seat, for the rest of this host's time, and returns whether there was one. */
    boolean kick(int seat) {
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            Party party = guest.party();
            if (party != null && Seats.in(guest.seats()).anyMatch(taken -> taken == seat)) {
                admission.ban(party.identity());
                guests.drop(guest, Parting.DROPPED, "the host removed it");
                return true;
            }
        }
        return false;
    }

    private void readMessages(Guest guest) {
        Inbox inbox = guest.link.inbox();
        while (!guest.hasLeft() && inbox.hasMessage() && read(guest, inbox.type(), inbox.body())) {
            inbox.remove();
        }
    }

    /** Returns false to leave the message for a later poll. */
    private boolean read(Guest guest, int type, ByteReader body) {
        Party party = guest.party();
        if (type == FarewellDecoder.TEMPLATE_ID) {
            onFarewell(guest, Farewell.read(body));
        } else if (party == null) {
            return readGreeting(guest, type, body);
        } else if (type == ReadinessDecoder.TEMPLATE_ID) {
            onReadiness(guest, Readiness.read(body));
        } else if (!guest.isInPlay()) {
            throw new MalformedException("input before the start");
        } else if (type == HeldInputDecoder.TEMPLATE_ID) {
            party.input().readHeldInput(body);
        } else if (type == ActionDecoder.TEMPLATE_ID) {
            return party.input().readAction(body) || run.isFinished();
        } else if (type == PartDecoder.TEMPLATE_ID) {
            party.bulk().readPart(body);
        } else if (type == MismatchDecoder.TEMPLATE_ID) {
            inquest.onMismatch(guest, party, body);
        } else if (type == TestimonyDecoder.TEMPLATE_ID) {
            inquest.onTestimony(guest, party, body);
        } else {
            throw new MalformedException("an unexpected message");
        }
        return true;
    }

    private boolean readGreeting(Guest guest, int type, ByteReader body) {
        if (type == RowDecoder.TEMPLATE_ID) {
            // Offered during the election, and no longer needed.
            return true;
        }
        if (type != HelloDecoder.TEMPLATE_ID) {
            throw new MalformedException("something other than a greeting");
        }
        Optional<String> otherProtocol = Admission.checkProtocol(Hello.protocolOf(body));
        if (otherProtocol.isPresent()) {
            guests.refuse(guest, otherProtocol.get());
            return true;
        }
        return onHello(guest, Hello.read(body));
    }

    private boolean onHello(Guest guest, Hello hello) {
        long identity = identityOf(guest);
        Optional<String> refusal = admission.checkHello(hello, identity);
        Guest earlier = guests.find(identity);
        if (refusal.isPresent()) {
            guests.refuse(guest, refusal.get());
        } else if (hello.line().matchId() != 0 && hello.line().matchId() != station.matchId) {
            guests.seeOut(guest, new Farewell(Parting.TRY_AGAIN, "this is another match"));
        } else if (identity == station.transport.identity() || !rivalry.outranks(hello.line(), identity, guest.link)) {
            guests.seeOut(guest, new Farewell(Parting.TRY_AGAIN, "this player is already hosting the match"));
        } else if (earlier != null && earlier.link.silenceMs() < REPLACEABLE_MS) {
            if (guest.waitedMs() < SECOND_LINK_WAIT_MS) {
                return false;
            }
            guests.seeOut(guest, new Farewell(Parting.TRY_AGAIN, "this player is already in the match"));
        } else {
            if (earlier != null) {
                guests.seeOut(earlier, new Farewell(Parting.TRY_AGAIN, "this player has connected again"));
                earlier.moveTo(Stage.GONE);
            }
            int seats = admission.seatsFor(hello, identity, takenSeats() | guests.seatsKeptFromAllBut(identity));
            admission
                    .checkRoom(hello, seats, guests.countSpectators())
                    .ifPresentOrElse(why -> guests.refuse(guest, why), () -> admit(guest, hello, identity, seats));
        }
        return true;
    }

    // An anonymous peer gets a number that no later link will have.
    private long identityOf(Guest guest) {
        int connection = guest.link.connection();
        long proven = station.transport.identityOf(connection);
        return proven == Transport.ANONYMOUS ? ~connection : proven;
    }

    private void admit(Guest guest, Hello hello, long identity, int seats) {
        Link link = guest.link;
        link.reserveBacklog(Limits.backlogBytes(run.simulation));
        link.setEager(false);
        guest.admit(new Party(
                identity,
                station.transport.addressOf(link.connection()).orElse(""),
                seats,
                Seats.name(hello.names(), seats),
                hello.seats() == 0,
                hello.build(),
                new InputReceiver(run, seats),
                new Bulk(link, run.simulation)));

        membership.put(guest, true);
        Setup setup = run.simulation.setup();
        if (hello.contentHash() != setup.content().hash()) {
            ContentDelivery.write(link, setup.content());
        }
        new Welcome(station.matchId, setup.seed(), setup.options(), run.terms, seats, Build.of(station.game))
                .writeTo(link);
        station.journal.notice(guest.name() + (hello.seats() == 0 ? " joined." : " is back."));
    }

    // A change of mind can cross with the start.
    private void onReadiness(Guest guest, Readiness readiness) {
        if (!guest.isInPlay()) {
            guest.readiness = readiness;
            admission
                    .checkTickZero(readiness)
                    .ifPresentOrElse(
                            why -> guests.refuse(guest, why),
                            () -> guest.moveTo(readiness.ready() ? Stage.READY : Stage.LOADING));
        }
    }

    private void onFarewell(Guest guest, Farewell farewell) {
        if (farewell.parting() != Parting.FINISHED || guest.stage() != Stage.FINISHING) {
            String why = farewell.explanation();
            station.journal.notice(guest.name() + " left" + (why.isEmpty() ? "." : ": " + why + "."));
        }
        membership.remove(guest);
        guest.moveTo(Stage.GONE);
    }
}
