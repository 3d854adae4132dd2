package dev.rowlock.cli.session;

import dev.rowlock.net.match.Match;
import dev.rowlock.sim.Hold;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Presenter;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Chooses the one thing that the players of a live match most need to be told, without allocating. */
final class Banners {
    /** A holding host is heard twice a second. */
    private static final long NOTICEABLE_SILENCE_MS = 1000;

    private static final long RECONNECTING_SILENCE_MS = 2500;

    /** By now the others would have chosen a new host, and going on alone does not split a party that could. */
    private static final long HOPELESS_SILENCE_MS = 8000;

    private static final long NOTICEABLE_LAG_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int NOBODY = -1;

    private final Match<?> match;
    private final News news;
    private final long[] keptUpAtNanos = new long[Row.MAX_PILOTS];
    private boolean hasLooked;
    private int laggard = NOBODY;
    private String laggardsBanner = "";

    Banners(Match<?> match, News news) {
        this.match = match;
        this.news = news;
    }

    String at(long nowNanos, @Nullable Presenter presenter) {
        String latest = news.at(nowNanos);
        noteLaggard(nowNanos);
        return switch (match.phase()) {
            case CONNECTING -> "Calling the host...";
            case LOBBY -> latest;
            case PLAYING -> inPlay(latest, presenter);
            case CLOSING, OVER -> match.ending().orElseThrow().message();
        };
    }

    boolean offersToContinueAlone() {
        return match.canContinueAlone() && match.hostSilenceMs() > HOPELESS_SILENCE_MS;
    }

    private String inPlay(String latest, @Nullable Presenter presenter) {
        Optional<String> outage = match.outage();
        if (outage.isPresent()) {
            return outage.get();
        }
        if (offersToContinueAlone()) {
            return "Nobody is in reach. Wait, or continue alone from the menu.";
        }
        if (match.hostSilenceMs() > RECONNECTING_SILENCE_MS) {
            return "Reconnecting...";
        }
        if (match.hostSilenceMs() > NOTICEABLE_SILENCE_MS) {
            return "Waiting for the host, who has gone quiet...";
        }
        if (!latest.isEmpty()) {
            return latest;
        }
        if (match.simulation().isPaused()) {
            return match.isHost() ? "Paused" : "Paused until the host resumes";
        }
        Hold hold = match.simulation().hold();
        return hold == null || presenter == null ? laggardsBanner : duringHold(hold, presenter);
    }

    // Their pilot stands and takes hits, and the others may want to pause. Only a change of laggard allocates.
    private void noteLaggard(long nowNanos) {
        int found = NOBODY;
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            if (!hasLooked || !isLagging(seat)) {
                keptUpAtNanos[seat] = nowNanos;
            } else if (nowNanos - keptUpAtNanos[seat] >= NOTICEABLE_LAG_NANOS) {
                found = seat;
            }
        }
        hasLooked = true;
        if (found != laggard) {
            laggard = found;
            laggardsBanner = found == NOBODY ? "" : match.simulation().roster().name(found) + " is not keeping up...";
        }
    }

    private boolean isLagging(int seat) {
        return match.phase() == Match.Phase.PLAYING
                && match.isLagging(seat)
                && match.simulation().roster().isPresent(seat);
    }

    // The banner is shared, so nobody on this machine may be told to wait while it is their turn.
    private String duringHold(Hold hold, Presenter presenter) {
        String banner = "";
        for (int i = 0; i < match.localPilots().size(); i++) {
            banner =
                    presenter.holdBanner(hold.name(), match.localPilots().get(i).seat());
            if (banner.isEmpty()) {
                break;
            }
        }
        return banner;
    }
}
