package dev.rowlock.net.match;

import dev.rowlock.net.match.Greetings.Members;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The host's list of who holds a seat and where to reach them, which it shares so that the match can
 * outlive it. When half of them fall silent, the fault may be here and they may have moved on under
 * another host, so it dials them to find out.
 */
final class Membership {
    /** Each seat's holder, a host with no seat, and some who have lost theirs. */
    static final int MAX_MEMBERS = 12;

    private static final long SUSPECT_MS = 2_000;
    private static final long SEARCH_MS = 120_000;

    final Calls calls;

    private final Station<?> station;
    private final Standing standing = new Standing();
    private long searchUntilMs = Long.MAX_VALUE;
    private boolean outnumbered;

    /** Keeps any members from under an earlier host, as not yet connected to this one. */
    Membership(Station<?> station) {
        this.station = station;
        calls = new Calls(station, true);
        long identity = station.transport.identity();
        Stream<Member> others = station.members().stream()
                .filter(member -> member.identity() != identity)
                .map(member -> new Member(member.identity(), member.address(), false));
        station.setMembers(
                Stream.concat(Stream.of(new Member(identity, "", true)), others).toList(), true);
    }

    boolean contains(long identity) {
        return station.members().stream().anyMatch(member -> member.identity() == identity);
    }

    boolean isOutnumbered() {
        return outnumbered;
    }

    void put(Guest guest, boolean connected) {
        Party party = guest.party();
        if (party != null && party.seats() != 0 && !party.address().isEmpty()) {
            var member = new Member(party.identity(), party.address(), connected);
            var members = new ArrayList<>(without(party).toList());
            if (members.size() == MAX_MEMBERS) {
                members.stream().filter(other -> !other.connected()).findFirst().ifPresent(members::remove);
            }
            members.add(member);
            station.setMembers(members, true);
        }
    }

    void remove(Guest guest) {
        Party party = guest.party();
        if (party != null) {
            station.setMembers(without(party).toList(), true);
        }
    }

    /** Tells each guest the latest list, and returns another host's welcome if a call has brought one. */
    Calls.@Nullable Accepted advance(Guests guests, boolean inPlay) {
        List<Member> members = station.members();
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            if (guest.isAdmitted() && !members.equals(guest.membersTold) && new Members(members).writeTo(guest.link)) {
                guest.membersTold = members;
            }
        }
        int missing = 0;
        for (int i = 1; i < members.size(); i++) {
            missing += isMissing(members.get(i), guests) ? 1 : 0;
        }
        outnumbered = inPlay && 2 * missing >= members.size();
        long nowMs = station.clock.nowMs();
        searchUntilMs = outnumbered ? Math.min(searchUntilMs, nowMs + SEARCH_MS) : Long.MAX_VALUE;
        if (!outnumbered || nowMs > searchUntilMs) {
            calls.hangUpAll();
            return null;
        }
        for (int i = 1; i < members.size(); i++) {
            if (isMissing(members.get(i), guests)) {
                calls.keepCalling(members.get(i).address());
            } else {
                calls.hangUp(members.get(i).address());
            }
        }
        return calls.advance(standing) instanceof Calls.Accepted accepted ? accepted : null;
    }

    private static boolean isMissing(Member member, Guests guests) {
        Guest guest = guests.find(member.identity());
        return guest == null || (guest.stage() == Stage.PLAYING && guest.link.silenceMs() > SUSPECT_MS);
    }

    private Stream<Member> without(Party party) {
        return station.members().stream().filter(member -> member.identity() != party.identity());
    }
}
