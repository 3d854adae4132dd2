package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.RowDecoder;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;

/**
 * Decides whether a joiner that has lost its host should take over. The survivors all dial each other.
 * The one that reaches nobody who outranks it, and is itself reached, leads; the others first pass it
 * any rows that it lacks. A peer that nobody reaches never takes over unasked, because the fault may be
 * in its own link.
 */
final class Succession {
    private static final int MAX_CALLERS = 32;
    private static final long LIVE_MS = 1_000;

    /** How long a peer that has not answered may still be on its way. */
    private static final long ROLL_CALL_MS = 2_000;

    /** Longer when nobody has answered: after a host quits, two who are slow to meet would both take over. */
    private static final long LONE_ROLL_CALL_MS = 5_000;

    private static final long ROW_WAIT_MS = 1_000;

    private final Station<?> station;
    private final Calls calls;
    private final Standing own;
    private final Standing theirs = new Standing();
    private final List<Link> callers = new ArrayList<>();
    private final List<Link> supplied = new ArrayList<>();
    private final RowCodec codec = new RowCodec();
    private final Row row = new Row();
    private long chosenAtMs = Long.MAX_VALUE;
    private long lastAloneAtMs;

    Succession(Station<?> station, Calls calls, Standing own) {
        this.station = station;
        this.calls = calls;
        this.own = own;
    }

    void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        for (int i = 0; i < callers.size(); i++) {
            if (callers.get(i).connection() == connection) {
                callers.get(i).receive(packet, offset, length);
                return;
            }
        }
        if (callers.size() == MAX_CALLERS || station.journal.hasEnded()) {
            station.transport.disconnect(connection);
            return;
        }
        Link caller = station.openLink(connection);
        callers.add(caller);
        caller.receive(packet, offset, length);
    }

    /** Tells those who have called where this peer stands, and lets the silent ones go. */
    void answerCallers() {
        if (!hearsAnyone()) {
            lastAloneAtMs = station.clock.nowMs();
        }
        for (int i = callers.size() - 1; i >= 0; i--) {
            Link caller = callers.get(i);
            if (caller.silenceMs() > Limits.JOINER_SILENCE_MS) {
                callers.remove(i).close();
            } else {
                theirs.readOrphan(caller.theirStatus());
                caller.setEager(!theirs.isContent());
                own.writeTo(caller.ownStatus());
                caller.flush();
            }
        }
    }

    /** Call in every poll while orphaned. */
    boolean shouldLead(Run<?> run, long searchedMs, boolean hostHasQuit) {
        takeRows(run);
        own.describe(run, true, true);
        int reached = offerRowsToBetters(run);
        boolean everyoneIsHere =
                Math.max(Math.min(reached, supporters()), outrankedSupporters(run)) >= otherConnectedMembers();
        long nowMs = station.clock.nowMs();
        // When an outage ends, links come back one by one, and the host's or a better peer's may be the last.
        boolean hasWaited = hostHasQuit
                ? everyoneIsHere || searchedMs >= (supporters() > 0 ? ROLL_CALL_MS : LONE_ROLL_CALL_MS)
                : nowMs - lastAloneAtMs >= ROLL_CALL_MS;
        boolean chosen = own.hasSeat()
                && reached >= 0
                && (supporters() > 0 || (reached == 0 && (hostHasQuit || isCalledByOrphan())))
                && hasWaited;
        chosenAtMs = chosen ? Math.min(chosenAtMs, nowMs) : Long.MAX_VALUE;
        return chosen && (!isAnyCallerAhead(run) || nowMs - chosenAtMs >= ROW_WAIT_MS);
    }

    /** The callers with a seat that have lost the host too. */
    int supporters() {
        int count = 0;
        for (int i = 0; i < callers.size(); i++) {
            count += isLiveOrphan(callers.get(i)) && theirs.hasSeat() ? 1 : 0;
        }
        return count;
    }

    /** Gives up the callers' links, for a new host to greet. */
    List<Link> takeCallers() {
        List<Link> taken = List.copyOf(callers);
        callers.clear();
        return taken;
    }

    /** Call once a host has been found. */
    void reset() {
        supplied.clear();
        chosenAtMs = Long.MAX_VALUE;
    }

    /** Returns how many orphans this peer reaches, or -1 if it reaches a host, a follower or a better orphan. */
    private int offerRowsToBetters(Run<?> run) {
        int reached = 0;
        boolean beaten = false;
        for (int i = 0; i < calls.size(); i++) {
            Link link = calls.liveLink(i);
            if (link == null) {
                continue;
            }
            if (!theirs.readOrphan(link.theirStatus())) {
                beaten = true;
            } else if (theirs.outranks(own, run.tickRate())) {
                beaten = true;
                supplyRows(run, link);
            } else {
                reached++;
            }
        }
        return beaten ? -1 : reached;
    }

    private void supplyRows(Run<?> run, Link link) {
        if (theirs.sequence() < run.sequence()
                && !supplied.contains(link)
                && run.canSupplyRowsAfter(theirs.sequence(), theirs.chain())) {
            supplied.add(link);
            run.rows.sendAfter(theirs.sequence(), link);
        }
    }

    private void takeRows(Run<?> run) {
        for (int i = callers.size() - 1; i >= 0; i--) {
            Inbox inbox = callers.get(i).inbox();
            try {
                for (; inbox.hasMessage() && inbox.type() == RowDecoder.TEMPLATE_ID; inbox.remove()) {
                    codec.restart();
                    codec.decode(inbox.body(), row);
                    if (row.sequence() > run.sequence()) {
                        run.follow(row);
                    }
                }
            } catch (MalformedException e) {
                callers.remove(i).close();
            }
        }
    }

    private int outrankedSupporters(Run<?> run) {
        int count = 0;
        for (int i = 0; i < callers.size(); i++) {
            count += isLiveOrphan(callers.get(i)) && theirs.hasSeat() && own.outranks(theirs, run.tickRate()) ? 1 : 0;
        }
        return count;
    }

    private boolean hearsAnyone() {
        for (int i = 0; i < calls.size(); i++) {
            if (calls.liveLink(i) != null) {
                return true;
            }
        }
        for (int i = 0; i < callers.size(); i++) {
            if (callers.get(i).silenceMs() < LIVE_MS) {
                return true;
            }
        }
        return false;
    }

    // A spectator too shows that this peer's link is up.
    private boolean isCalledByOrphan() {
        for (int i = 0; i < callers.size(); i++) {
            if (isLiveOrphan(callers.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean isAnyCallerAhead(Run<?> run) {
        for (int i = 0; i < callers.size(); i++) {
            if (isLiveOrphan(callers.get(i)) && theirs.sequence() > run.sequence()) {
                return true;
            }
        }
        return false;
    }

    private boolean isLiveOrphan(Link link) {
        return link.silenceMs() < LIVE_MS && theirs.readOrphan(link.theirStatus());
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
