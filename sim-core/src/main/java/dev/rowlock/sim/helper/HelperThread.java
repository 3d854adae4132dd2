package dev.rowlock.sim.helper;

import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A daemon thread that runs the latest job offered, and sleeps when there is none. Any number of simulations can share
 * one. A job that throws ends it, as {@link #close} does.
 *
 * <pre>{@code
 * try (var helper = new HelperThread();
 *         var match = Match.solo(game, setup, new MatchConfig().helper(helper))) { ... }
 * }</pre>
 */
public final class HelperThread implements Helper, AutoCloseable {
    /** Waking takes much of a tick, so it stays awake for long enough to catch the next of a re-simulation. */
    private static final long AWAKE_NANOS = 200_000;

    private final AtomicReference<@Nullable Runnable> waiting = new AtomicReference<>();
    private final Thread thread = new Thread(this::serve, "rowlock-helper");

    /** Starts the thread, unless this JVM has only one processor. Then every job is dropped. */
    public HelperThread() {
        thread.setDaemon(true);
        if (Runtime.getRuntime().availableProcessors() > 1) {
            thread.start();
        }
    }

    @Override
    public void offer(Runnable job) {
        waiting.set(job);
        LockSupport.unpark(thread);
    }

    /** Ends the thread after the job in hand. Simulations that have it go on without help. */
    @Override
    public void close() {
        thread.interrupt();
    }

    @SuppressWarnings("ThreadPriorityCheck") // Unlike a spin, a yield gives way to a game thread on the same core.
    private void serve() {
        long idleSince = System.nanoTime();
        while (!thread.isInterrupted()) {
            Runnable job = waiting.get() == null ? null : waiting.getAndSet(null);
            if (job != null) {
                job.run();
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < AWAKE_NANOS) {
                Thread.yield();
            } else {
                LockSupport.park(this);
            }
        }
    }
}
