package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Calls.Answer;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.wire.MalformedException;
import java.util.List;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** The role that takes its rows from a host. It finds one, finds it again, or finds another; a {@link Follower} does the rest. */
final class Joiner<W> implements Role<W> {
    /** Dialling starts well before the host is given up, so that the links are there when they are needed. */
    private static final long SEARCH_AFTER_MS = 2_000;

    /** Calls outlast a link's recovery by this, in case the host has already put one of them in its place. */
    private static final long SEARCH_ON_MS = 1_500;

    private final Station<W> station;
    private final Journal journal;
    private final Standing standing = new Standing();
    private final Calls calls;
    private final Succession succession;

    private String hostAddress;
    private long hostIdentity;
    private @Nullable Follower<W> follower;
    private boolean searching;
    private long searchStartMs;
    private long searchEndMs;
    private boolean wantsToLeadAlone;

    private Joiner(Station<W> station, String address) {
        this.station = station;
        journal = station.journal;
        hostAddress = address;
        calls = new Calls(station, () -> Line.NOT_HOSTING);
        succession = new Succession(station, calls, standing);
    }

    static <W> Joiner<W> dialling(Station<W> station, String address) {
        var joiner = new Joiner<>(station, address);
        joiner.calls.dialFirst(address);
        return joiner;
    }

    /** A former host, which another has welcomed. */
    static <W> Joiner<W> welcomed(Station<W> station, Calls.Accepted answer) {
        var joiner = new Joiner<>(station, answer.address());
        joiner.follow(answer);
        return joiner;
    }

    @Override
    public void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        if (follower != null && follower.link.connection() == connection) {
            follower.link.receive(packet, offset, length);
        } else if (!calls.onPacket(connection, packet, offset, length)) {
            succession.onPacket(connection, packet, offset, length);
        }
    }

    @Override
    public Role<W> advance() {
        if (follower != null) {
            follower.advance();
        }
        if (journal.hasEnded()) {
            stopSearching();
            return this;
        }
        if (follower == null) {
            awaitFirstWelcome();
        } else if (watchHost(follower)) {
            return takeOver(follower);
        }
        Answer answer = calls.advance(standing);
        if (answer instanceof Calls.Accepted accepted) {
            follow(accepted);
        } else if (answer instanceof Calls.Refused refused) {
            end(Reason.REFUSED, refused.sentence());
        }
        succession.answerCallers();
        return this;
    }

    @Override
    public void sayFarewell() {
        if (follower != null) {
            follower.quit();
        }
        stopSearching();
    }

    @Override
    public boolean hasLinks() {
        return follower != null && follower.isOpen();
    }

    @Override
    public void closeLinks() {
        if (follower != null) {
            follower.close();
        }
        stopSearching();
    }

    @Override
    public double interpolation() {
        return follower == null || journal.hasEnded() ? 1 : follower.interpolation();
    }

    @Override
    public NetworkStatistics statistics() {
        return follower == null ? NetworkStatistics.NONE : follower.statistics();
    }

    @Override
    public int laggingSeats() {
        return follower == null ? 0 : follower.laggingSeats();
    }

    /** Null until the first welcome. */
    @Nullable
    InputSender sender() {
        return follower == null ? null : follower.sender;
    }

    void tellReadiness() {
        if (follower != null && !journal.hasEnded()) {
            follower.tellReadiness();
        }
    }

    String hostAddress() {
        return hostAddress;
    }

    long hostSilenceMs() {
        return follower == null ? station.clock.nowMs() : follower.link.silenceMs();
    }

    boolean canLeadAlone() {
        return standing.hasSeat() && standing.isOrphaned() && !station.isAnonymous() && !journal.hasEnded();
    }

    void leadAlone() {
        wantsToLeadAlone = true;
    }

    private void awaitFirstWelcome() {
        if (station.clock.nowMs() > Limits.GREETING_MS) {
            end(
                    Reason.UNREACHABLE,
                    "No host answered at " + hostAddress + " within 10 seconds; check the address and port, "
                            + "that the host is running, and that no firewall blocks UDP.");
        }
    }

    /** Searches while the host is missing, and returns whether this peer should now take its place. */
    private boolean watchHost(Follower<W> current) {
        Run<W> run = current.run;
        long silenceMs = current.link.silenceMs();
        boolean canMoveOn = run.hasStarted() && !station.isAnonymous();
        if (current.hasHostQuit() && !(canMoveOn && station.members().size() > 1)) {
            end(Reason.HOST_QUIT, "The host left, which ends the match.");
            return false;
        }
        if (silenceMs > Limits.HOST_SILENCE_MS && !(station.waitsForever && run.hasStarted())) {
            end(Reason.LOST, "Nothing was heard from the host for 30 seconds, and no other pilot could take over.");
            return false;
        }
        search(!current.isOpen()
                || silenceMs >= SEARCH_AFTER_MS
                || station.clock.freezeMs() >= Limits.JOINER_SILENCE_MS - SEARCH_ON_MS);
        boolean hasLostHost = current.hasHostQuit() || silenceMs >= Limits.JOINER_SILENCE_MS;
        boolean orphaned = canMoveOn && hasLostHost;
        if (orphaned) {
            current.drainAndClose();
        }
        standing.describe(run, searching, hasLostHost);
        return orphaned
                && !journal.hasEnded()
                && (wantsToLeadAlone
                        || succession.shouldLead(run, station.clock.nowMs() - searchStartMs, current.hasHostQuit()));
    }

    private void search(boolean needed) {
        long nowMs = station.clock.nowMs();
        if (needed && !station.isAnonymous()) {
            searchStartMs = searching ? searchStartMs : nowMs;
            searching = true;
            searchEndMs = nowMs + SEARCH_ON_MS;
            if (follower == null || !follower.hasHostQuit()) {
                calls.keepCalling(hostAddress);
            }
            List<Member> members = station.members();
            for (int i = 1; i < members.size(); i++) {
                if (members.get(i).identity() != station.transport.identity()) {
                    calls.keepCalling(members.get(i).address());
                }
            }
        } else if (nowMs >= searchEndMs) {
            searching = false;
            String heir = heirAddress();
            calls.hangUpAllBut(heir);
            calls.keepCalling(heir);
        }
    }

    /** The likeliest next host, to which a link stands by so that a handover need not wait for one. Empty if none. */
    private String heirAddress() {
        List<Member> members = station.members();
        for (int i = 1; i < members.size() && standing.hasSeat() && !station.isAnonymous(); i++) {
            Member member = members.get(i);
            if (member.connected()) {
                return member.identity() == station.transport.identity() ? "" : member.address();
            }
        }
        return "";
    }

    private void follow(Calls.Accepted answer) {
        calls.hangUpAll();
        succession.reset();
        wantsToLeadAlone = false;
        Link link = answer.link();
        hostAddress = station.transport.addressOf(link.connection()).orElse(answer.address());
        boolean first = station.run() == null;
        long identity = station.transport.identityOf(link.connection());
        boolean isNewHost = follower != null && identity != hostIdentity;
        hostIdentity = identity;
        retireFollower();
        try {
            Follower<W> next = new Follower<>(station, link, hostAddress, answer.welcome());
            follower = next;
            searching = false;
            standing.describe(next.run, false, false);
            journal.notice(first ? "Joined the match." : "Back in the match.");
            if (isNewHost) {
                journal.notice("The match goes on under a new host.");
            }
        } catch (MalformedException e) {
            link.close();
            end(Reason.LOST, "The host sent " + e.getMessage() + ", so the match cannot go on.");
        }
    }

    private Host<W> takeOver(Follower<W> last) {
        retireFollower();
        int supporters = succession.supporters();
        if (wantsToLeadAlone) {
            stopSearching();
            station.setMembers(List.of(), true);
            supporters = 0;
        } else if (last.hasHostQuit()) {
            station.setMembers(station.members().subList(1, station.members().size()), true);
        }
        calls.hangUpAll();
        journal.notice("The host is gone, so you host the match from here.");
        return Host.succeeding(station, last.run, succession.takeCallers(), supporters);
    }

    private void retireFollower() {
        if (follower != null) {
            follower.close();
            station.earlierStatistics = follower.statistics().after(station.earlierStatistics);
            follower = null;
        }
    }

    private void stopSearching() {
        calls.hangUpAll();
        succession.takeCallers().forEach(Link::close);
    }

    private void end(Reason reason, String sentence) {
        closeLinks();
        Run<W> run = station.run();
        if (run != null) {
            run.abandonActions();
        }
        journal.end(reason, sentence);
    }
}
