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
    private static final long SLOW_SEARCH_EVERY_MS = 30_000;
    private static final long SLOW_SEARCH_MS = 4_000;

    final Calls calls;

    private final Station<?> station;
    private final Standing standing = new Standing();
    private long searchStartMs;
    private long unsureUntilMs;
    private long callBackUntilMs;
    private int lastMissing;
    private int followers;
    private boolean outnumbered;

    /** Keeps any members from under an earlier host, as not yet connected to this one. */
    Membership(Station<?> station) {
        this.station = station;
        calls = new Calls(station, () -> followers);
        long identity = station.transport.identity();
        Stream<Member> others = station.members().stream()
                .filter(member -> member.identity() != identity)
                .map(member -> new Member(member.identity(), member.address(), false));
        station.setMembers(
                Stream.concat(Stream.of(new Member(identity, "", true)), others).toList(), true);
    }

    /** Whether half the members or more are out of reach. */
    boolean isOutnumbered() {
        return outnumbered;
    }

    /** Whether a caller from this match should give up its own line of play for this host's. */
    boolean outranks(Line theirs, long identity, Link link) {
        Line own = station.line(followers);
        int tickRate = station.game.tickRate();
        if (!theirs.isHosting() && theirs.epoch() <= own.epoch()) {
            return true;
        }
        if (station.clock.nowMs() < unsureUntilMs) {
            return false;
        }
        if (!theirs.isHosting()) {
            return !theirs.hasLeftBehind(own, tickRate) && (followers > 0 || isStranded(link));
        }
        if (station.members().stream().noneMatch(member -> member.identity() == identity)) {
            return false;
        }
        int order = own.compare(theirs, tickRate);
        boolean wins = order > 0 || (order == 0 && station.transport.identity() < identity);
        if (!wins) {
            // A host gives way only by calling, which it may have had no other reason to do.
            callBackUntilMs = station.clock.nowMs() + STRANDED_MS;
        }
        return wins;
    }

    /** Call first in each poll. After a freeze, old packets make guests look present who have long moved on. */
    void noteFreeze() {
        if (station.clock.freezeMs() > SUSPECT_MS) {
            unsureUntilMs = station.clock.nowMs() + 2 * SUSPECT_MS;
        }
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
        long nowMs = station.clock.nowMs();
        outnumbered = inPlay && 2 * missing >= members.size();
        searchStartMs = outnumbered && missing <= lastMissing ? searchStartMs : nowMs;
        lastMissing = missing;
        followers = members.size() - 1 - missing;
        long searchedMs = nowMs - searchStartMs;
        boolean searches =
                outnumbered && (searchedMs < SEARCH_MS || searchedMs % SLOW_SEARCH_EVERY_MS < SLOW_SEARCH_MS);
        if (!searches && !(inPlay && nowMs < callBackUntilMs)) {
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

    /** Whether a caller's later host is gone too, and no successor has been found. */
    private boolean isStranded(Link caller) {
        return station.clock.nowMs() - searchStartMs > STRANDED_MS && new Standing().readOrphan(caller.theirStatus());
    }

    private static boolean isMissing(Member member, Guests guests) {
        Guest guest = guests.find(member.identity());
        return guest == null || guest.link.silenceMs() > SUSPECT_MS;
    }

    private Stream<Member> without(Party party) {
        return station.members().stream().filter(member -> member.identity() != party.identity());
    }
}
