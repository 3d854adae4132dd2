package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.WelcomeDecoder;
import dev.rowlock.sim.content.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The links that this peer has dialled in search of a host. Each is kept up, and dialled afresh when
 * it stays silent. Whoever turns out to be hosting is greeted.
 */
final class Calls {
    private static final long REDIAL_MS = 5_000;
    private static final long BUSY_MS = 3_000;

    private final Station<?> station;
    private final IntSupplier followers;
    private final List<Call> calls = new ArrayList<>();

    Calls(Station<?> station, IntSupplier followers) {
        this.station = station;
        this.followers = followers;
    }

    int size() {
        return calls.size();
    }

    /** The link of a call that is {@link Link#isLive live}, or null. */
    @Nullable
    Link liveLink(int index) {
        Link link = calls.get(index).link;
        return link != null && link.isLive() ? link : null;
    }

    boolean isAnyLive() {
        for (int i = 0; i < calls.size(); i++) {
            if (liveLink(i) != null) {
                return true;
            }
        }
        return false;
    }

    /** Dials a match for the first time. Here a bad address throws, and every refusal is final. */
    void dialFirst(String address) {
        var call = new Call(address, true);
        Link link = station.openLink(station.transport.connect(address));
        call.link = link;
        call.greet(link);
        calls.add(call);
    }

    void keepCalling(String address) {
        if (!address.isEmpty() && indexOf(address) < 0) {
            calls.add(new Call(address, false));
        }
    }

    void hangUp(String address) {
        int index = indexOf(address);
        if (index >= 0) {
            calls.remove(index).drop(0);
        }
    }

    void hangUpAllBut(String address) {
        for (int i = calls.size() - 1; i >= 0; i--) {
            if (!calls.get(i).address.equals(address)) {
                calls.remove(i).drop(0);
            }
        }
    }

    void hangUpAll() {
        while (!calls.isEmpty()) {
            calls.remove(calls.size() - 1).drop(0);
        }
    }

    @Nullable
    Link linkOf(int connection) {
        for (int i = 0; i < calls.size(); i++) {
            Link link = calls.get(i).link;
            if (link != null && link.connection() == connection) {
                return link;
            }
        }
        return null;
    }

    /** Keeps every call going, and returns the first answer, if any has come. That call is then no longer here. */
    @Nullable
    Answer advance(Standing standing) {
        for (int i = 0; i < calls.size(); i++) {
            Answer answer = calls.get(i).advance(standing);
            if (answer != null) {
                calls.remove(i);
                return answer;
            }
        }
        return null;
    }

    private int indexOf(String address) {
        for (int i = 0; i < calls.size(); i++) {
            if (calls.get(i).address.equals(address)) {
                return i;
            }
        }
        return -1;
    }

    /** A host's last word on a call. */
    sealed interface Answer {}

    /** The content is null unless the host sent it, as it does to a joiner that has other content. */
    record Accepted(
            Link link,
            String address,
            Welcome welcome,
            @Nullable Content content) implements Answer {}

    record Refused(String sentence) implements Answer {}

    private final class Call {
        final String address;
        final boolean isFirst;

        @Nullable
        Link link;

        ContentDelivery delivery = new ContentDelivery();
        boolean wasDialled;
        boolean greeted;
        long dialAtMs;

        Call(String address, boolean isFirst) {
            this.address = address;
            this.isFirst = isFirst;
        }

        @Nullable
        Answer advance(Standing standing) {
            // A call that only stands by is not worth dialling twice.
            if (link == null && station.clock.nowMs() >= dialAtMs && !(wasDialled && standing.isContent())) {
                wasDialled = true;
                dial();
            }
            Link open = link;
            if (open == null) {
                return null;
            }
            Optional<String> refusal = station.transport.refusal(open.connection());
            if (refusal.isPresent()) {
                return turnedAway(refusal.get(), false);
            }
            try {
                delivery.readParts(open);
                if (open.inbox().hasMessage()) {
                    return readAnswer(open);
                }
            } catch (MalformedException e) {
                return turnedAway("The host sent " + e.getMessage() + ", so this joiner cannot join.", false);
            }
            keepUp(open, standing);
            return null;
        }

        void greet(Link open) {
            greeted = true;
            station.hello(followers.getAsInt()).writeTo(open);
        }

        void drop(long waitMs) {
            if (link != null) {
                link.close();
                link = null;
            }
            greeted = false;
            delivery = new ContentDelivery();
            dialAtMs = station.clock.nowMs() + waitMs;
        }

        private void dial() {
            try {
                link = station.openLink(station.transport.connect(address));
            } catch (TransportException e) {
                // With the network down even a name lookup fails, and that may pass.
                drop(REDIAL_MS);
            }
        }

        private void keepUp(Link open, Standing standing) {
            if (!isFirst && open.silenceMs() > REDIAL_MS) {
                drop(0);
                return;
            }
            open.setEager(!standing.isContent());
            if (!greeted && !standing.isContent() && Standing.isOfHost(open.theirStatus())) {
                greet(open);
            }
            standing.writeTo(open.ownStatus());
            open.flush();
        }

        private @Nullable Answer readAnswer(Link open) {
            Inbox inbox = open.inbox();
            if (inbox.type() == WelcomeDecoder.TEMPLATE_ID) {
                Welcome welcome = Welcome.read(inbox.body());
                inbox.remove();
                return new Accepted(open, address, welcome, delivery.content());
            }
            if (inbox.type() != FarewellDecoder.TEMPLATE_ID) {
                throw new MalformedException("an unexpected message");
            }
            Farewell farewell = Farewell.read(inbox.body());
            return turnedAway(farewell.asRefusal(), farewell.parting() == Parting.REFUSED);
        }

        private @Nullable Answer turnedAway(String sentence, boolean forGood) {
            drop(BUSY_MS);
            return forGood || isFirst ? new Refused(sentence) : null;
        }
    }
}
