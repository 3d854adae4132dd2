package dev.rowlock.cli.session;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.replays.Reproduction;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a replay into a scene, at any speed and from any tick. */
public final class Viewer implements Playback {
    /** Faster than this, sparks and sounds would be only noise. */
    private static final float MAX_SPEED_WITH_EFFECTS = 4;

    private static final int NO_SEEK = -1;

    private final Findings findings;
    private final Replay replay;
    private final Playhead<?> playhead;
    private final Simulation<?> simulation;

    private final Profiler profiler;
    private final Scout scout;
    private final Events events = new Events(Simulation.MAX_EVENTS_PER_ROW);
    private final FrameClock clock = new FrameClock();
    private Director director;
    private Object world;
    private double position;
    private int sought = NO_SEEK;
    private float speed = 1;
    private boolean isPaused;
    private int followedSeat;
    private @Nullable Selection selection;

    private Viewer(Path file, Replay replay, Game<?> game) throws ReplayException {
        findings = new Findings(file);
        this.replay = replay;
        playhead = Playhead.open(replay, game);
        simulation = playhead.simulation();
        director = Directors.of(simulation);
        world = simulation.world();
        profiler = Profiler.watching(simulation);
        position = firstTick();
        scout = new Scout(() -> Playhead.open(replay, game));
    }

    /**
     * Opens a replay of a game, playing from its start.
     *
     * @throws ReplayException also if it was recorded under other rules
     * @throws Failure if the game has no presenter
     */
    public static Viewer open(Path file, Game<?> game) throws ReplayException {
        Replay replay = Replay.open(file);
        try {
            return new Viewer(file, replay, game);
        } catch (ReplayException | RuntimeException e) {
            replay.close();
            throw e;
        }
    }

    /** Of the state on show. */
    public long checksum() {
        return simulation.checksum();
    }

    /** Whether the state on show is the one that the recording peer had. Finding out moves the viewer. */
    public boolean isFaithful() throws ReplayException {
        return Reproduction.isFaithfulAt(tick(), replay, playhead);
    }

    /** Whether it has played all that there is, and stopped. */
    public boolean isAtEnd() {
        return isPaused && sought == NO_SEEK && playhead.tick() == lastTick();
    }

    /** What is wrong with as much as has been played, if anything. */
    public Optional<Failure> trouble() {
        return findings.worst(isAtEnd() && !playhead.timeline().isComplete());
    }

    @Override
    public void advance(long nowNanos) {
        double seconds = clock.secondsUntil(nowNanos);
        double before = position;
        events.restartAt(0);
        try {
            move(seconds);
        } catch (ReplayException e) {
            findings.noteDamage(e);
            isPaused = true;
            position = playhead.tick();
        }
        double shownSeconds = Math.max(0, Math.min((position - before) / tickRate(), MAX_SPEED_WITH_EFFECTS * seconds));
        director.frame(playhead.tick(), 1 - (playhead.tick() - position), shownSeconds, events);
        if (selection != null) {
            selection.ringIn(director.scene());
        }
    }

    @Override
    public Scene scene() {
        return director.scene();
    }

    @Override
    public CharSequence banner() {
        if (!findings.banner().isEmpty() || !isAtEnd()) {
            return findings.banner();
        }
        return playhead.timeline().isComplete() ? "The end" : "The replay is cut short here";
    }

    @Override
    public List<SystemTime> profile() {
        return profiler.times();
    }

    @Override
    public int tick() {
        return sought == NO_SEEK ? playhead.tick() : sought;
    }

    @Override
    public int firstTick() {
        return playhead.timeline().firstTick();
    }

    @Override
    public int lastTick() {
        return playhead.timeline().lastTick();
    }

    @Override
    public int tickRate() {
        return simulation.game().tickRate();
    }

    @Override
    public void seek(int tick) {
        sought = Math.max(firstTick(), Math.min(tick, lastTick()));
    }

    @Override
    public boolean isPaused() {
        return isPaused;
    }

    /** Playing on from the last tick starts again from the first. */
    @Override
    public void setPaused(boolean paused) {
        if (isPaused && !paused && tick() == lastTick()) {
            seek(firstTick());
        }
        isPaused = paused;
    }

    @Override
    public float speed() {
        return speed;
    }

    @Override
    public void setSpeed(float newSpeed) {
        speed = Math.max(MIN_SPEED, Math.min(newSpeed, MAX_SPEED));
    }

    @Override
    public List<Mark> marks() {
        return scout.marks();
    }

    @Override
    public List<String> pilots() {
        return takenSeats().stream().map(simulation.roster()::name).toList();
    }

    @Override
    public int followed() {
        return Math.max(takenSeats().indexOf(followedSeat), 0);
    }

    @Override
    public void follow(int pilot) {
        List<Integer> seats = takenSeats();
        // The list that the frontend has may be from before a seek.
        if (pilot < seats.size()) {
            followedSeat = seats.get(pilot);
            director.follow(followedSeat);
        }
    }

    @Override
    public void select(float x, float y) {
        selection = Selection.at(director.scene(), x, y).orElse(null);
    }

    @Override
    public List<Figure> inspection() {
        return selection == null ? List.of() : selection.fieldsIn(simulation.state());
    }

    @Override
    public void close() {
        sought = NO_SEEK;
        scout.close();
        playhead.close();
        replay.close();
    }

    private void move(double seconds) throws ReplayException {
        if (sought != NO_SEEK) {
            position = sought;
            sought = NO_SEEK;
            if (position < playhead.tick() || position > playhead.tick() + 1) {
                playhead.seek((int) position);
                followPatch();
                director.cut();
                findings.noteSeek();
            }
        } else if (isPaused) {
            position = playhead.tick();
        } else {
            position = Math.min(position + seconds * speed * tickRate(), lastTick());
        }
        boolean isAtEnd = position == lastTick();
        // Hold rows may follow the last tick, and the final state is the one after them.
        while ((playhead.tick() < position || isAtEnd) && playhead.next()) {
            noteRow();
        }
        isPaused |= isAtEnd;
    }

    private void followPatch() {
        if (simulation.world() != world) {
            world = simulation.world();
            director = Directors.renew(director, simulation);
            events.restartAt(0);
        }
    }

    private void noteRow() {
        followPatch();
        if (speed <= MAX_SPEED_WITH_EFFECTS) {
            events.addAll(simulation.events());
        }
        findings.noteRow(playhead);
    }

    private List<Integer> takenSeats() {
        Roster roster = simulation.roster();
        return IntStream.range(0, Row.MAX_PILOTS)
                .filter(seat -> roster.isPresent(seat) || roster.isAway(seat))
                .boxed()
                .toList();
    }
}
