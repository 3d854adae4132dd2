package dev.rowlock.net.match;

import dev.rowlock.net.match.LedgerGame.World;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One machine in a simulated match of the ledger game. */
final class Peer {
    final SimulatedNode node;
    final Match<World> match;
    final List<Player> players = new ArrayList<>();
    final List<String> notices = new ArrayList<>();
    Habits habits = Habits.IDLE;
    boolean votes = true;
    int mostRowsInAFrame;
    Runnable afterPoll = () -> {};

    private final long seed;
    private long lastFrameNanos;

    Peer(SimulatedNode node, long seed, MatchConfig config, Function<MatchConfig, Match<World>> newMatch) {
        this.node = node;
        this.seed = seed;
        match = newMatch.apply(config.notices(notices::add).predictionBudget(Duration.ofMillis(4), () -> 0));
        lastFrameNanos = node.nowNanos();
        node.onFrame(this::frame);
    }

    Simulation<World> simulation() {
        return match.simulation();
    }

    LedgerGame.Books books() {
        return simulation().world().books;
    }

    int tick() {
        return match.hasSimulation() ? simulation().tick() : 0;
    }

    Player player() {
        return players.get(0);
    }

    Ending ending() {
        return match.ending().orElseThrow();
    }

    private void frame(long nowNanos) {
        double seconds = Math.min(0.1, (nowNanos - lastFrameNanos) / 1e9);
        lastFrameNanos = nowNanos;
        while (players.size() < match.localPilots().size()) {
            players.add(new Player(
                    match.localPilots().get(players.size()), simulation().world(), seed));
        }
        for (int i = 0; i < players.size(); i++) {
            players.get(i).play(habits, seconds);
            if (votes) {
                players.get(i).voteIfOwed();
            }
        }
        mostRowsInAFrame = Math.max(mostRowsInAFrame, match.poll(nowNanos));
        afterPoll.run();
    }
}
