package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.link.Status;
import dev.rowlock.net.wire.sbe.ProgressDecoder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A joiner as the host sees it: its link, how far it has come, and how long it may stay there. */
final class Guest {
    private static final long LAGGING_SILENCE_MS = 1_000;
    private static final double LAGGING_SECONDS = 1.5;

    final Link link;

    /** The lobby as this guest was last told it. */
    List<Seat> seatsTold = List.of();

    /** The members as this guest was last told them. */
    List<Member> membersTold = List.of();

    /** The guest's last word on where it stands. */
    @Nullable
    Readiness readiness;

    private final Run<?> run;
    private final AwakeClock clock;
    private final ProgressDecoder progress = new ProgressDecoder();
    private Stage stage = Stage.GREETING;
    private long stageSinceMs;
    private long admittedAtMs;
    private @Nullable Party party;

    Guest(Link link, Run<?> run, AwakeClock clock) {
        this.run = run;
        this.link = link;
        this.clock = clock;
        stageSinceMs = clock.nowMs();
    }

    Stage stage() {
        return stage;
    }

    long waitedMs() {
        return clock.nowMs() - stageSinceMs;
    }

    /** Null until admitted. */
    @Nullable
    Party party() {
        return party;
    }

    /** Whether it has been admitted, and has not left. */
    boolean isAdmitted() {
        return party != null && !hasLeft();
    }

    /** A bit for each seat that it holds now. */
    int seats() {
        return party == null || hasLeft() ? 0 : party.seats();
    }

    /** Its seats, unless it has been so long coming back that its pilots should be marked away meanwhile. */
    int attendedSeats() {
        return isInPlay() || clock.nowMs() - admittedAtMs <= Limits.JOINER_SILENCE_MS ? seats() : 0;
    }

    boolean isInPlay() {
        return stage == Stage.PLAYING || stage == Stage.FINISHING;
    }

    boolean hasLeft() {
        return stage == Stage.LEAVING || stage == Stage.GONE;
    }

    boolean isLagging() {
        return stage == Stage.PLAYING
                && party != null
                && (link.silenceMs() > LAGGING_SILENCE_MS
                        || secondsBehind() > LAGGING_SECONDS
                        || party.input().isRunningLate());
    }

    /** How far the tick that it last reported trails the host's, the trips both ways included. */
    double secondsBehind() {
        Status status = link.theirStatus();
        if (status.length() != ProgressDecoder.BLOCK_LENGTH) {
            return 0;
        }
        progress.wrap(status.buffer(), 0, ProgressDecoder.BLOCK_LENGTH, ProgressDecoder.SCHEMA_VERSION);
        return (double) (short) (run.tick() - progress.tick()) / run.tickRate();
    }

    /** Its seats as a lobby shows them. */
    Stream<Seat> lobbySeats() {
        return party == null ? Stream.empty() : Seats.list(party.names(), seats(), stage != Stage.LOADING);
    }

    String name() {
        return party == null ? "A joiner" : Seats.describe(party.names(), party.seats());
    }

    void admit(Party admitted) {
        party = admitted;
        admittedAtMs = clock.nowMs();
        moveTo(Stage.LOADING);
    }

    void moveTo(Stage next) {
        if (stage != next) {
            stage = next;
            stageSinceMs = clock.nowMs();
        }
    }

    boolean isSilent() {
        // Loading may block a loop, but a joiner that is coming back to a running match has nothing to load.
        boolean mayBeLoading = stage == Stage.LOADING
                && !run.isFinished()
                && (!run.hasStarted() || (party != null && party.isNewProcess()));
        return !mayBeLoading && !hasLeft() && link.silenceMs() > Limits.JOINER_SILENCE_MS;
    }

    /** Why the guest has run out of time, as a clause, or null if it has not. */
    @Nullable
    String overdue() {
        return switch (stage) {
            case GREETING -> waitedMs() > Limits.GREETING_MS ? "its greeting took more than 10 seconds" : null;
            case LOADING -> waitedMs() > Limits.LOADING_MS ? "it was still loading after 30 seconds" : null;
            case FINISHING -> waitedMs() > Limits.LOADING_MS ? "it never reached the end" : null;
            case READY, PLAYING, LEAVING, GONE -> null;
        };
    }

    /** Whether the link has nothing more to do. */
    boolean isDone(boolean matchHasEnded) {
        // While the match goes on it costs nothing to keep the farewell for a joiner that may only be frozen.
        long lingerMs = matchHasEnded || party == null ? Limits.LINGER_MS : Limits.HOST_SILENCE_MS;
        return stage == Stage.GONE || (stage == Stage.LEAVING && (link.isDelivered() || waitedMs() > lingerMs));
    }

    enum Stage {
        GREETING,
        LOADING,
        READY,
        PLAYING,
        /** The last row is on its way; the guest has yet to say whether it agrees. */
        FINISHING,
        /** The host's farewell is on its way. */
        LEAVING,
        /** There is nothing more to say. */
        GONE
    }

    /**
     * Who an admitted guest is.
     *
     * @param address where others can dial it; empty if unknown
     * @param seats a bit for each of its pilots; none for a spectator
     * @param isNewProcess whether it has no memory of this match
     */
    record Party(
            long identity,
            String address,
            int seats,
            List<String> names,
            boolean isNewProcess,
            Build build,
            InputReceiver input,
            Bulk bulk) {}
}
