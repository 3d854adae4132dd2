package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Guest.Party;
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
    private static final long STRANDED_MS = 15_000;

    final Calls calls;

    private final Station<?> station;
    private final Standing standing = new Standing();
    private long searchStartMs;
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

    /**
     * Whether a caller should give up its own line of play for this host's. Of two hosts, the one that most
     * members follow goes on; if neither has most, the later one does.
     */
    boolean outranks(Hello hello, long identity, Link link, Run<?> run) {
        if (!hello.isHosting()) {
            return !outnumbered || hello.epoch() <= run.epoch() || isStranded(link, run);
        }
        if (station.members().stream().noneMatch(member -> member.identity() == identity)) {
            return false;
        }
        return !outnumbered
                || (hello.epoch() == run.epoch()
                        ? station.transport.identity() < identity
                        : hello.epoch() < run.epoch());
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
        searchStartMs = outnumbered ? searchStartMs : nowMs;
        if (!outnumbered || nowMs - searchStartMs > SEARCH_MS) {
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

    /** Whether a caller's later host is gone too, with no successor to be found, and it has little play to lose. */
    private boolean isStranded(Link caller, Run<?> run) {
        var theirs = new Standing();
        return station.clock.nowMs() - searchStartMs > STRANDED_MS
                && theirs.readOrphan(caller.theirStatus())
                && !theirs.isFarAheadOf(run.sequence(), run.tickRate());
    }

    private static boolean isMissing(Member member, Guests guests) {
        Guest guest = guests.find(member.identity());
        return guest == null || guest.link.silenceMs() > SUSPECT_MS;
    }

    private Stream<Member> without(Party party) {
        return station.members().stream().filter(member -> member.identity() != party.identity());
    }
}
