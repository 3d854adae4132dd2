package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Decides whether a joiner that has lost its host should take over. The survivors all dial each other.
 * The one that reaches nobody who outranks it, and is itself reached, leads; the others first pass it
 * any rows that it lacks. A peer that nobody reaches never takes over unasked, because the fault may be
 * in its own link.
 */
final class Succession {
    /** How long a peer that has not answered may still be on its way. */
    private static final long ROLL_CALL_MS = 2_000;

    /** Longer when nobody has answered: after a host quits, two who are slow to meet would both take over. */
    private static final long LONE_ROLL_CALL_MS = 5_000;

    private static final long ROW_WAIT_MS = 1_000;

    private final Station<?> station;
    private final Calls calls;
    private final Callers callers;
    private final Standing own;
    private final Standing theirs = new Standing();
    private final List<Link> supplied = new ArrayList<>();

    // Made once, because a lambda that captures allocates.
    private final Predicate<Standing> isOutrankedPilot;
    private final Predicate<Standing> isAhead;

    // What this poll's calls found.
    private int lessersReached;
    private boolean isBeaten;

    private long chosenAtMs = Long.MAX_VALUE;
    private long lastAloneAtMs;

    Succession(Station<?> station, Calls calls, Callers callers, Standing own) {
        this.station = station;
        this.calls = calls;
        this.callers = callers;
        this.own = own;
        isOutrankedPilot = other -> other.hasSeat() && own.outranks(other, station.game.tickRate());
        isAhead = other -> other.sequence() > own.sequence();
    }

    /** Call in every poll. */
    void noteCompany() {
        if (!calls.isAnyLive() && !callers.isAnyLive()) {
            lastAloneAtMs = station.clock.nowMs();
        }
    }

    /** Call in every poll while orphaned. */
    boolean shouldLead(Run<?> run, long searchedMs, boolean hostHasQuit) {
        callers.takeRows(run);
        own.describe(run, true, true);
        canvass(run);
        boolean isChosen =
                own.hasSeat() && !isBeaten && isWanted(hostHasQuit) && isRollCallOver(searchedMs, hostHasQuit);
        long nowMs = station.clock.nowMs();
        chosenAtMs = isChosen ? Math.min(chosenAtMs, nowMs) : Long.MAX_VALUE;
        return isChosen && !awaitsRows(nowMs - chosenAtMs);
    }

    /** The callers with a seat that have lost the host too. */
    int supporters() {
        return callers.countOrphans(Standing::hasSeat);
    }

    /** Call once a host has been found. */
    void reset() {
        supplied.clear();
        chosenAtMs = Long.MAX_VALUE;
    }

    /** A host, a peer that still has one, or a better orphan beats this peer. The last gets the rows that it lacks. */
    private void canvass(Run<?> run) {
        lessersReached = 0;
        isBeaten = false;
        for (int i = 0; i < calls.size(); i++) {
            Link link = calls.liveLink(i);
            if (link == null) {
                continue;
            }
            theirs.read(link.theirStatus());
            if (!theirs.isOrphaned()) {
                isBeaten = true;
            } else if (theirs.outranks(own, run.tickRate())) {
                isBeaten = true;
                supplyRows(run, link);
            } else {
                lessersReached++;
            }
        }
    }

    private void supplyRows(Run<?> run, Link link) {
        if (theirs.sequence() < run.sequence()
                && !supplied.contains(link)
                && run.canSupplyRowsAfter(theirs.sequence(), theirs.chain())) {
            supplied.add(link);
            run.rows.sendAfter(theirs.sequence(), link);
        }
    }

    /** Whether another pilot has called, or this is the last one and has a sign that its own link is up. */
    private boolean isWanted(boolean hostHasQuit) {
        boolean isLinkProven = hostHasQuit || callers.countOrphans(pilotOrSpectator -> true) > 0;
        return supporters() > 0 || (lessersReached == 0 && isLinkProven);
    }

    private boolean isRollCallOver(long searchedMs, boolean hostHasQuit) {
        if (hostHasQuit) {
            return isEveryoneHere() || searchedMs >= (supporters() > 0 ? ROLL_CALL_MS : LONE_ROLL_CALL_MS);
        }
        // When an outage ends, links come back one by one, and the host's or a better peer's may be the last.
        return station.clock.nowMs() - lastAloneAtMs >= ROLL_CALL_MS;
    }

    private boolean isEveryoneHere() {
        int metBothWays = Math.min(lessersReached, supporters());
        return Math.max(metBothWays, callers.countOrphans(isOutrankedPilot)) >= otherConnectedMembers();
    }

    private boolean awaitsRows(long chosenForMs) {
        return chosenForMs < ROW_WAIT_MS && callers.countOrphans(isAhead) > 0;
    }

    // The first member is the host that is gone.
    private int otherConnectedMembers() {
        List<Member> members = station.members();
        int count = 0;
        for (int i = 1; i < members.size(); i++) {
            Member member = members.get(i);
            count += member.connected() && member.identity() != station.transport.identity() ? 1 : 0;
        }
        return count;
    }
}
