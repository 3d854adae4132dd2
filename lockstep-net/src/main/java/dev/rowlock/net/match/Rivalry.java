package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles which of two hosts of one match goes on. When half of this host's members fall silent, the fault
 * may be here and they may have moved on under another, so it dials them to find out.
 */
final class Rivalry {
    private static final long SUSPECT_MS = 2_000;
    private static final long SEARCH_MS = 120_000;
    private static final long STRANDED_MS = 15_000;
    private static final long SLOW_SEARCH_EVERY_MS = 30_000;
    private static final long SLOW_SEARCH_MS = 4_000;

    final Calls calls;

    private final Station<?> station;
    private final Guests guests;
    private final Standing standing = new Standing();
    private long searchStartMs;
    private long unsureUntilMs;
    private long callBackUntilMs;
    private int lastMissing;
    private int followers;
    private boolean outnumbered;

    Rivalry(Station<?> station, Guests guests) {
        this.station = station;
        this.guests = guests;
        calls = new Calls(station, () -> followers);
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

    /** Returns another host's welcome if a call has brought one. */
    Calls.@Nullable Accepted advance(boolean inPlay) {
        List<Member> members = station.members();
        takeAttendance(members, inPlay);
        if (!inPlay || !isTimeToCall()) {
            calls.hangUpAll();
            return null;
        }
        for (int i = 1; i < members.size(); i++) {
            if (isMissing(members.get(i))) {
                calls.keepCalling(members.get(i).address());
            } else {
                calls.hangUp(members.get(i).address());
            }
        }
        return calls.advance(standing) instanceof Calls.Accepted accepted ? accepted : null;
    }

    private void takeAttendance(List<Member> members, boolean inPlay) {
        int missing = 0;
        for (int i = 1; i < members.size(); i++) {
            missing += isMissing(members.get(i)) ? 1 : 0;
        }
        outnumbered = inPlay && 2 * missing >= members.size();
        searchStartMs = outnumbered && missing <= lastMissing ? searchStartMs : station.clock.nowMs();
        lastMissing = missing;
        followers = members.size() - 1 - missing;
    }

    private boolean isTimeToCall() {
        long nowMs = station.clock.nowMs();
        long searchedMs = nowMs - searchStartMs;
        boolean isSearchDue = searchedMs < SEARCH_MS || searchedMs % SLOW_SEARCH_EVERY_MS < SLOW_SEARCH_MS;
        return (outnumbered && isSearchDue) || nowMs < callBackUntilMs;
    }

    /** Whether a caller's later host is gone too, and no successor has been found. */
    private boolean isStranded(Link caller) {
        var theirs = new Standing();
        theirs.read(caller.theirStatus());
        return theirs.isOrphaned() && station.clock.nowMs() - searchStartMs > STRANDED_MS;
    }

    private boolean isMissing(Member member) {
        Guest guest = guests.find(member.identity());
        return guest == null || guest.link.silenceMs() > SUSPECT_MS;
    }
}
