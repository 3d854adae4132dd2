package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A joiner as the host sees it: its link, how far it has come, and how long it may stay there. */
final class Guest {
    private static final long LAGGING_SILENCE_MS = 1_000;

    final Link link;

    private final AwakeClock clock;
    private Stage stage = Stage.GREETING;
    private long stageSinceMs;
    private @Nullable Party party;

    /** The lobby as this guest was last told it. */
    List<Seat> seatsTold = List.of();

    Guest(Link link, AwakeClock clock) {
        this.link = link;
        this.clock = clock;
        stageSinceMs = clock.nowMs();
    }

    Stage stage() {
        return stage;
    }

    /** Null until admitted. */
    @Nullable
    Party party() {
        return party;
    }

    /** A bit for each seat that it holds now. */
    int seats() {
        return party == null || hasLeft() ? 0 : party.seats();
    }

    boolean hasLeft() {
        return stage == Stage.LEAVING || stage == Stage.GONE;
    }

    boolean isLagging() {
        return stage == Stage.PLAYING
                && party != null
                && (link.silenceMs() > LAGGING_SILENCE_MS || party.input().isRunningLate());
    }

    /** Its seats as a lobby shows them. */
    Stream<Seat> lobbySeats() {
        if (party == null || hasLeft()) {
            return Stream.empty();
        }
        int[] indices = Run.seatsIn(party.seats()).toArray();
        List<String> names = party.names();
        return IntStream.range(0, indices.length)
                .mapToObj(i -> new Seat(indices[i], names.get(i), stage != Stage.LOADING));
    }

    String name() {
        return party == null ? "A joiner" : String.join(" and ", party.names());
    }

    void admit(Party admitted) {
        party = admitted;
        moveTo(Stage.LOADING);
    }

    void moveTo(Stage next) {
        if (stage != next) {
            stage = next;
            stageSinceMs = clock.nowMs();
        }
    }

    /** Why the guest has run out of time, as a clause, or null if it has not. */
    @Nullable
    String overdue() {
        long waitedMs = clock.nowMs() - stageSinceMs;
        return switch (stage) {
            case GREETING -> waitedMs > Limits.GREETING_MS ? "its greeting took more than 10 seconds" : null;
            // Loading may block the joiner's loop, so silence is no fault until then.
            case LOADING -> waitedMs > Limits.LOADING_MS ? "it was still loading after 30 seconds" : null;
            case READY, PLAYING, FINISHING -> {
                if (link.silenceMs() > Limits.JOINER_SILENCE_MS) {
                    yield "nothing was heard from it for 5 seconds";
                }
                yield stage == Stage.FINISHING && waitedMs > Limits.LOADING_MS ? "it never reached the end" : null;
            }
            case LEAVING, GONE -> null;
        };
    }

    /** Whether the link has nothing more to do. */
    boolean isDone(boolean matchHasEnded) {
        // While the match goes on it costs nothing to keep the farewell for a joiner that may only be frozen.
        long lingerMs = matchHasEnded ? Limits.LINGER_MS : Limits.HOST_SILENCE_MS;
        return stage == Stage.GONE
                || (stage == Stage.LEAVING && (link.isDelivered() || clock.nowMs() - stageSinceMs > lingerMs));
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
        /** The guest has said its own farewell. */
        GONE
    }

    /** The pilots that an admitted guest flies, with a bit for each of their seats. */
    record Party(int seats, List<String> names, Build build, InputReceiver input, Bulk bulk) {}
}
