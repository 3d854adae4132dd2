package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.match.Greetings.Farewell;
import dev.rowlock.net.match.Greetings.Hello;
import dev.rowlock.net.match.Greetings.Welcome;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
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
import dev.rowlock.net.wire.sbe.TestimonyDecoder;
import dev.rowlock.sim.Setup;
import java.util.Optional;

/** Acts on what joiners say to the host, and on their saying nothing. */
final class Reception {
    private final Run<?> run;
    private final Guests guests;
    private final Admission admission;
    private final Journal journal;
    private final Inquest inquest;
    private final int hostSeats;
    private final int checksumEvery;

    Reception(
            Run<?> run,
            int hostSeats,
            int seatCount,
            int checksumEvery,
            Guests guests,
            Inquest inquest,
            Journal journal) {
        this.checksumEvery = checksumEvery;
        this.inquest = inquest;
        this.run = run;
        this.hostSeats = hostSeats;
        this.guests = guests;
        this.journal = journal;
        admission = new Admission(run.simulation, seatCount);
    }

    boolean isFull() {
        return admission.isFull(takenSeats());
    }

    void attendToGuests() {
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            try {
                readMessages(guest);
            } catch (MalformedException e) {
                guests.drop(guest, "it sent " + e.getMessage());
            }
            String overdue = guest.overdue();
            if (overdue != null) {
                guests.drop(guest, overdue);
            }
        }
    }

    private int takenSeats() {
        return hostSeats | guests.takenSeats();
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
        boolean inPlay = guest.stage() == Stage.PLAYING;
        if (type == FarewellDecoder.TEMPLATE_ID) {
            onFarewell(guest, Farewell.read(body));
        } else if (type == HelloDecoder.TEMPLATE_ID && party == null) {
            onHello(guest, body);
        } else if (party == null) {
            throw new MalformedException("something other than a greeting");
        } else if (type == ReadinessDecoder.TEMPLATE_ID) {
            onReadiness(guest, body);
        } else if (type == MismatchDecoder.TEMPLATE_ID && run.hasStarted()) {
            inquest.onMismatch(guest, party, body);
        } else if (type == TestimonyDecoder.TEMPLATE_ID) {
            inquest.onTestimony(guest, party, body);
        } else if (type == PartDecoder.TEMPLATE_ID) {
            party.bulk().readPart(body);
        } else if (type == HeldInputDecoder.TEMPLATE_ID && inPlay) {
            party.input().readHeldInput(body);
        } else if (type == ActionDecoder.TEMPLATE_ID && inPlay) {
            return party.input().readAction(body);
        } else if (guest.stage() != Stage.FINISHING) {
            throw new MalformedException("an unexpected message");
        }
        return true;
    }

    private void onHello(Guest guest, ByteReader body) {
        Optional<String> otherProtocol = Admission.checkProtocol(Hello.protocolOf(body));
        if (otherProtocol.isPresent()) {
            guests.refuse(guest, otherProtocol.get());
            return;
        }
        Hello hello = Hello.read(body);
        admission
                .checkHello(hello, takenSeats(), run.hasStarted())
                .ifPresentOrElse(why -> guests.refuse(guest, why), () -> admit(guest, hello));
    }

    private void admit(Guest guest, Hello hello) {
        int seats = Admission.freeSeats(takenSeats(), hello.names().size());
        var input = new InputReceiver(run, seats);
        var bulk = new Bulk(guest.link, run.simulation);
        guest.admit(new Party(seats, Admission.nameSeats(hello.names(), seats), hello.build(), input, bulk));
        Setup setup = run.simulation.setup();
        new Welcome(setup.seed(), setup.options(), run.lastTick, checksumEvery, seats, Build.of(run.simulation.game()))
                .writeTo(guest.link);
        journal.notice(guest.name() + " joined.");
    }

    private void onReadiness(Guest guest, ByteReader body) {
        int length = ReadinessDecoder.BLOCK_LENGTH;
        var in = new ReadinessDecoder().wrap(body.buffer(), body.skip(length), length, ReadinessDecoder.SCHEMA_VERSION);
        // A change of mind can cross with the start.
        if (!run.hasStarted()) {
            Stage next = in.ready() == 0 ? Stage.LOADING : Stage.READY;
            admission
                    .checkTickZero(in.schemaHash(), in.checksum())
                    .ifPresentOrElse(why -> guests.refuse(guest, why), () -> guest.moveTo(next));
        }
    }

    private void onFarewell(Guest guest, Farewell farewell) {
        if (farewell.parting() != Parting.FINISHED || guest.stage() != Stage.FINISHING) {
            String why = farewell.explanation();
            journal.notice(guest.name() + " left" + (why.isEmpty() ? "." : ": " + why + "."));
        }
        guests.release(guest, Stage.GONE);
    }
}
