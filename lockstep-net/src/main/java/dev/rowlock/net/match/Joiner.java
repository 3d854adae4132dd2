package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Calls.Answer;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.wire.MalformedException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The role that takes its rows from a host. It finds one, finds it again, or finds another; a {@link Follower} does the rest. */
final class Joiner<W> extends Role<W> {

    /** How long a first call goes unanswered before the host is looked for elsewhere too. */
    private static final long LOOK_ELSEWHERE_MS = 1_000;

    private final Standing standing = new Standing();
    private final Calls calls;
    private final Callers callers = new Callers();
    private final Search search;
    private final Succession succession;

    private String hostAddress;
    private long hostIdentity;
    private @Nullable Follower<W> follower;
    private boolean wantsToLeadAlone;
    private boolean hasLookedElsewhere;

    private Joiner(Station<W> station, String address) {
        super(station);
        hostAddress = address;
        calls = new Calls(station, () -> Line.NOT_HOSTING);
        search = new Search(station, calls, standing);
        succession = new Succession(station, calls, callers, standing);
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
    @Nullable
    Link linkOf(int connection) {
        if (follower != null && follower.link.connection() == connection) {
            return follower.link;
        }
        Link call = calls.linkOf(connection);
        return call != null ? call : callers.linkOf(connection);
    }

    @Override
    boolean takesCaller() {
        return callers.hasRoom() && !journal.hasEnded();
    }

    @Override
    void addCaller(Link link) {
        callers.add(link);
    }

    @Override
    Role<W> advance() {
        if (follower != null) {
            follower.advance();
        }
        if (journal.hasEnded()) {
            hangUpOnOthers();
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
        succession.noteCompany();
        callers.answer(standing);
        return this;
    }

    @Override
    void sayFarewell() {
        if (follower != null) {
            follower.quit();
        }
        hangUpOnOthers();
    }

    @Override
    boolean hasLinks() {
        return follower != null && follower.isOpen();
    }

    @Override
    void closeLinks() {
        if (follower != null) {
            follower.close();
        }
        hangUpOnOthers();
    }

    @Override
    double interpolation() {
        return follower == null || journal.hasEnded() ? 1 : follower.interpolation();
    }

    @Override
    NetworkStatistics statistics() {
        return follower == null ? NetworkStatistics.NONE : follower.statistics();
    }

    @Override
    int laggingSeats() {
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
                            + "that the host is running, and that no firewall blocks UDP, "
                            + "or if the host has changed, ask for the new invite.");
        } else if (station.clock.nowMs() > LOOK_ELSEWHERE_MS && !hasLookedElsewhere && !calls.isAnyLive()) {
            lookElsewhere();
        }
    }

    // Only one other address is dialled, since whoever answers gets a guess at the invite.
    private void lookElsewhere() {
        try {
            station.transport.findHostElsewhere().ifPresent(address -> {
                hasLookedElsewhere = true;
                calls.dialFirst(address);
            });
        } catch (TransportException e) {
            // The first call may still be answered, and its silence is what the player needs to hear of.
            hasLookedElsewhere = true;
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
        search.advance(current, hostAddress);
        boolean hasLostHost = current.hasHostQuit() || silenceMs >= Limits.JOINER_SILENCE_MS;
        boolean orphaned = canMoveOn && hasLostHost;
        if (orphaned) {
            current.drainAndClose();
        }
        standing.describe(run, search.isOn(), hasLostHost);
        return orphaned
                && !journal.hasEnded()
                && (wantsToLeadAlone || succession.shouldLead(run, search.elapsedMs(), current.hasHostQuit()));
    }

    private void follow(Calls.Accepted answer) {
        search.stop();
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
            Follower<W> next = new Follower<>(station, hostAddress, answer);
            follower = next;
            standing.describe(next.run, false, false);
            journal.notice(first ? "Joined the match." : "Back in the match.");
            if (answer.content() != null) {
                journal.notice("The host plays with content of its own, and has sent it.");
            }
            if (isNewHost) {
                journal.notice("The match goes on under a new host.");
            }
        } catch (MalformedException e) {
            link.close();
            end(Reason.LOST, Follower.blameHostFor(e));
        }
    }

    private Host<W> takeOver(Follower<W> last) {
        retireFollower();
        int supporters = succession.supporters();
        if (wantsToLeadAlone) {
            hangUpOnOthers();
            station.setMembers(List.of(), true);
            supporters = 0;
        } else if (last.hasHostQuit()) {
            station.setMembers(station.members().stream().skip(1).toList(), true);
        }
        calls.hangUpAll();
        journal.notice("The host is gone, so you host the match from here.");
        return Host.succeeding(station, last.run, callers.takeAll(), supporters);
    }

    private void retireFollower() {
        if (follower != null) {
            follower.close();
            station.earlierStatistics = follower.statistics().after(station.earlierStatistics);
            follower = null;
        }
    }

    private void hangUpOnOthers() {
        calls.hangUpAll();
        callers.takeAll().forEach(Link::close);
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
