package dev.rowlock.cli.session;

import dev.rowlock.net.match.Match;
import dev.rowlock.sim.profile.Shelf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match with all that its command keeps going beside it, such as its recording. */
public interface LiveMatch extends AutoCloseable {
    /** To read and steer. Only {@link #poll} may poll it. */
    Match<?> match();

    /** Does one frame's work. */
    void poll(long nowNanos);

    /** Who can take part. */
    Reach reach();

    /** A local player's saved characters, counting players from 0; null unless the match has characters. */
    default @Nullable Shelf shelf(int player) {
        return null;
    }

    /** The replay, if any of it was written. */
    Optional<Path> replay();

    /** Ends the match and finishes its replay. Closing twice does no harm. */
    @Override
    void close();

    /**
     * Who can take part in a match.
     *
     * @param invites what others can paste to join; empty offline
     * @param seats how many pilots fit
     */
    record Reach(List<String> invites, int seats) {}
}
