package dev.rowlock.cli.session;

import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.frontend.Playback.Mark;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Presenter;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Plays a replay through on a thread of its own, to find the marks for its timeline while it is being watched. */
final class Scout implements AutoCloseable {
    private static final int TROUBLE_COLOR = 0xFF4FD8;

    private final Queue<Mark> marks = new ConcurrentLinkedQueue<>();
    private final Thread thread;
    private volatile boolean isClosed;
    private int tick;

    /** The playhead is opened on the scout's thread, and must be shared with no other. */
    Scout(Callable<Playhead<?>> opening) {
        thread = new Thread(() -> run(opening), "rowlock-timeline");
        thread.setDaemon(true);
    }

    /** Those found so far, in order. The first call starts the search, so a viewer with no timeline makes none. */
    List<Mark> marks() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        return List.copyOf(marks);
    }

    @Override
    public void close() {
        isClosed = true;
    }

    private void run(Callable<Playhead<?>> opening) {
        try (Playhead<?> playhead = opening.call()) {
            playThrough(playhead);
        } catch (Exception e) {
            // The viewer explains it, on reaching the same place.
            marks.add(new Mark(tick, new Moment("The replay stops here", TROUBLE_COLOR)));
        }
    }

    private void playThrough(Playhead<?> playhead) throws ReplayException {
        Simulation<?> simulation = playhead.simulation();
        Presenter presenter = Directors.of(simulation).presenter();
        Object world = simulation.world();
        boolean wasApart = false;
        while (!isClosed && playhead.next()) {
            tick = playhead.tick();
            if (simulation.world() != world) {
                world = simulation.world();
                presenter = Directors.of(simulation).presenter();
            }
            Events events = simulation.events();
            for (int event = 0; event < events.size(); event++) {
                presenter.moment(events, event).ifPresent(moment -> marks.add(new Mark(tick, moment)));
            }
            if (playhead.row().hasChecksum()) {
                boolean isApart = playhead.hostDisagreed() || !simulation.agreesWith(playhead.row());
                if (isApart && !wasApart) {
                    marks.add(new Mark(tick, new Moment("Desync", TROUBLE_COLOR)));
                }
                wasApart = isApart;
            }
        }
    }
}
