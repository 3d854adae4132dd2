package dev.rowlock.cli.play;

import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.net.match.Match;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does for a peer what a person would: passes on the invite when it becomes the host, and ends unseen pauses. */
final class Steward {
    private static final int UNSEEN_PAUSE_SECONDS = 10;

    private final Match<?> match;
    private final Supplier<Reach> reach;
    private final boolean isShown;
    private final Consumer<String> notices;
    private boolean wasHost;
    private boolean wasPaused;
    private long pausedAtNanos;

    Steward(Match<?> match, Supplier<Reach> reach, boolean isShown, Consumer<String> notices) {
        this.match = match;
        this.reach = reach;
        this.isShown = isShown;
        this.notices = notices;
        wasHost = match.isHost();
    }

    Reach reach() {
        return reach.get();
    }

    /** Call after each poll. */
    void attend(long nowNanos) {
        if (match.isHost() && !wasHost) {
            reach().invites().stream().findFirst().ifPresent(invite -> notices.accept("Invite: " + invite));
        }
        wasHost = match.isHost();
        if (!isShown) {
            limitPause(nowNanos);
        }
    }

    private void limitPause(long nowNanos) {
        boolean isPaused = match.isHost()
                && match.phase() == Match.Phase.PLAYING
                && match.simulation().isPaused();
        if (isPaused && !wasPaused) {
            pausedAtNanos = nowNanos;
            notices.accept("Paused. This host has no frontend, so it resumes in " + UNSEEN_PAUSE_SECONDS + " seconds.");
        } else if (isPaused && nowNanos - pausedAtNanos >= TimeUnit.SECONDS.toNanos(UNSEEN_PAUSE_SECONDS)) {
            pausedAtNanos = nowNanos;
            match.resume();
        }
        wasPaused = isPaused;
    }
}
