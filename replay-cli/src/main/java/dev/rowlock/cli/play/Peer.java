package dev.rowlock.cli.play;

import dev.rowlock.cli.characters.Characters;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.session.LiveMatch;
import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.Match;
import dev.rowlock.sim.profile.Shelf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One match and its recording, played in real time: by a frontend, or here without one. */
final class Peer implements LiveMatch {
    static final int NEVER = Integer.MAX_VALUE;

    private static final long POLL_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final Match<?> match;
    private final Recording recording;
    private final Characters characters;
    private final int leavingTick;
    private final Steward steward;

    /** Takes over the match, the recording and the characters. The peer quits once it has played {@code leavingTick}. */
    Peer(Match<?> match, Recording recording, Characters characters, int leavingTick, Steward steward) {
        this.match = match;
        this.recording = recording;
        this.characters = characters;
        this.leavingTick = leavingTick;
        this.steward = steward;
    }

    /** Plays until the match is over, and closes it. */
    MatchResult play(StopSignal stop) {
        try (this) {
            return playTogether(List.of(this), stop).get(0);
        }
    }

    /** Plays several peers on this thread until all are over. If one drops out, the others quit. */
    static List<MatchResult> playTogether(List<Peer> peers, StopSignal stop) {
        boolean quitting = false;
        boolean over = false;
        while (!over) {
            LockSupport.parkNanos(POLL_INTERVAL_NANOS);
            over = true;
            for (int i = 0; i < peers.size(); i++) {
                Peer peer = peers.get(i);
                if (quitting || stop.isRaised()) {
                    peer.match.quit();
                }
                peer.poll(System.nanoTime());
                quitting |= peer.hasDroppedOut();
                over &= peer.match.isOver();
            }
        }
        peers.forEach(Peer::close);
        return peers.stream().map(Peer::result).toList();
    }

    @Override
    public void close() {
        try (recording;
                characters) {
            match.close();
        }
    }

    @Override
    public void poll(long nowNanos) {
        if (match.tick() >= leavingTick) {
            match.quit();
        }
        match.poll(nowNanos);
        characters.attend(match);
        steward.attend(nowNanos);
        recording.reportTrouble();
    }

    @Override
    public Match<?> match() {
        return match;
    }

    @Override
    public Reach reach() {
        return steward.reach();
    }

    @Override
    public @Nullable Shelf shelf(int player) {
        return characters.shelf(player);
    }

    @Override
    public Optional<Path> replay() {
        return recording.file();
    }

    /** How it went, once it is closed. */
    MatchResult result() {
        return new MatchResult(match, recording, characters.failure());
    }

    private boolean hasDroppedOut() {
        return match.isOver() && match.ending().orElseThrow().reason() != Ending.Reason.FINISHED;
    }
}
