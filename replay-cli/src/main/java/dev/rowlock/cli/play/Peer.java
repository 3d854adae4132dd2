package dev.rowlock.cli.play;

import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.Match;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One match and its recording, played in real time with no frontend. */
final class Peer implements AutoCloseable {
    static final int NEVER = Integer.MAX_VALUE;

    private static final long POLL_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final Match<?> match;
    private final Recording recording;
    private final int leavingTick;

    /** Takes over the match and the recording. The peer quits once it has played {@code leavingTick}. */
    Peer(Match<?> match, Recording recording, int leavingTick) {
        this.match = match;
        this.recording = recording;
        this.leavingTick = leavingTick;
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
                peer.poll(quitting || stop.isRaised());
                quitting |= peer.hasDroppedOut();
                over &= peer.match.isOver();
            }
        }
        peers.forEach(Peer::close);
        return peers.stream()
                .map(peer -> new MatchResult(peer.match, peer.recording))
                .toList();
    }

    @Override
    public void close() {
        try (recording) {
            match.close();
        }
    }

    private void poll(boolean quit) {
        if (quit || (match.hasSimulation() && match.simulation().tick() >= leavingTick)) {
            match.quit();
        }
        match.poll(System.nanoTime());
        recording.reportTrouble();
    }

    private boolean hasDroppedOut() {
        return match.isOver() && match.ending().orElseThrow().reason() != Ending.Reason.FINISHED;
    }
}
