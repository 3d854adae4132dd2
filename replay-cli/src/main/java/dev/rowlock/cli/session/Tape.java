package dev.rowlock.cli.session;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.net.replay.Summary;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Simulation;
import java.nio.file.Path;
import java.util.List;

/** A simulation that follows a replay, and can be wound to any tick of it. */
final class Tape implements AutoCloseable {
    final Simulation<?> simulation;
    final Summary summary;
    private final Replay replay;
    private RowCursor rows;
    private boolean agrees = true;

    Tape(Path file, Replay replay, Summary summary, Game<?> game) throws ReplayException {
        this.replay = replay;
        this.summary = summary;
        boolean sameVersion = game.id().equals(replay.header().rules().gameId())
                && game.rulesVersion() == replay.header().rules().rulesVersion();
        if (!sameVersion) {
            throw otherRules(file, replay);
        }
        simulation = new Simulation<>(game, replay.setup());
        if (!simulation.identity().equals(replay.header().rules())) {
            throw otherRules(file, replay);
        }
        rows = restore(summary.keyframes().get(0));
    }

    boolean next() throws ReplayException {
        if (!rows.next()) {
            return false;
        }
        simulation.apply(rows.row());
        agrees = simulation.agreesWith(rows.row());
        return true;
    }

    boolean agrees() {
        return agrees;
    }

    void seek(int tick) throws ReplayException {
        List<Keyframe> keyframes = summary.keyframes();
        Keyframe nearest = keyframes.get(0);
        for (Keyframe keyframe : keyframes) {
            nearest = keyframe.tick() <= tick ? keyframe : nearest;
        }
        if (tick < simulation.tick() || nearest.tick() > simulation.tick()) {
            rows.close();
            rows = restore(nearest);
        }
        boolean hasMore = true;
        while (hasMore && simulation.tick() < tick) {
            hasMore = next();
        }
    }

    @Override
    public void close() {
        rows.close();
    }

    private RowCursor restore(Keyframe keyframe) throws ReplayException {
        simulation.restore(replay.state(keyframe));
        return replay.rowsAfter(keyframe);
    }

    private static Failure otherRules(Path file, Replay replay) {
        return new Failure(
                ExitCode.OTHER_RULES,
                file + " was recorded under " + replay.header().rules()
                        + "; watch it with that build of the game, using --game-jar.");
    }
}
