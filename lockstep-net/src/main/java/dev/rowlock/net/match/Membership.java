package dev.rowlock.net.match;

import dev.rowlock.net.match.Guest.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The host's list of who holds a seat and where to reach them, which it shares so that the match can outlive it. */
final class Membership {
    /** Each seat's holder, a host with no seat, and some who have lost theirs. */
    static final int MAX_MEMBERS = 12;

    private final Station<?> station;

    /** Keeps any members from under an earlier host, as not yet connected to this one. */
    Membership(Station<?> station) {
        this.station = station;
        long identity = station.transport.identity();
        Stream<Member> others = station.members().stream()
                .filter(member -> member.identity() != identity)
                .map(member -> new Member(member.identity(), member.address(), false));
        station.setMembers(
                Stream.concat(Stream.of(new Member(identity, "", true)), others).toList(), true);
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

    /** Tells each guest the latest list, unless it has it. */
    void tell(Guests guests) {
        List<Member> members = station.members();
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            if (guest.isAdmitted() && !members.equals(guest.membersTold) && new Members(members).writeTo(guest.link)) {
                guest.membersTold = members;
            }
        }
    }

    private Stream<Member> without(Party party) {
        return station.members().stream().filter(member -> member.identity() != party.identity());
    }
}
