package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The thread that does all of a match's work on character files, in the order asked. It is not an executor because
 * those allocate on the caller's thread for each job.
 */
final class Scribe implements AutoCloseable {
    private final Path folder;
    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final Queue<Runnable> replies = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private boolean isClosing;

    Scribe(Path folder) {
        this.folder = folder;
        var thread = new Thread(this::work, "rowlock-characters");
        thread.setDaemon(true);
        thread.start();
    }

    /** What to tell the player about a folder that the system would not let the game use. */
    static Failure explain(Path folder, IOException e) {
        return new Failure(
                ExitCode.FILE,
                "Cannot keep characters in " + folder + " (" + Draft.reason(e)
                        + "); make room, or choose another --data-dir.",
                e);
    }

    /** Queues a job without allocating or waiting for the disk. */
    synchronized void submit(Runnable job) {
        jobs.add(job);
        notifyAll();
    }

    /** Queues a job whose result, or failure, comes back in {@link #deliver}. */
    <T> void ask(Job<T> job, Consumer<T> onResult, Consumer<Failure> onFailure) {
        submit(() -> attempt(job, onResult, onFailure));
    }

    /** As {@link #ask}, for a job that is already on the scribe's thread. */
    <T> void attempt(Job<T> job, Consumer<T> onResult, Consumer<Failure> onFailure) {
        try {
            T result = job.run();
            reply(() -> onResult.accept(result));
        } catch (IOException e) {
            reply(() -> onFailure.accept(explain(folder, e)));
        } catch (RuntimeException e) {
            reply(() -> onFailure.accept(Failure.explaining(e)));
        }
    }

    /** Has something run in {@link #deliver}. */
    void reply(Runnable reply) {
        replies.add(reply);
    }

    /** Runs the replies so far, on the game thread. */
    void deliver() {
        for (Runnable reply = replies.poll(); reply != null; reply = replies.poll()) {
            reply.run();
        }
    }

    /** Waits for every job so far. An interrupt does not cut that short, since a save may be among them. */
    @Override
    public void close() {
        synchronized (this) {
            isClosing = true;
            notifyAll();
        }
        finished.join();
    }

    private void work() {
        try {
            for (Runnable job = next(); job != null; job = next()) {
                job.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            finished.complete(true);
        }
    }

    private synchronized @Nullable Runnable next() throws InterruptedException {
        while (jobs.isEmpty() && !isClosing) {
            wait();
        }
        return jobs.poll();
    }

    /** Work on files. */
    @FunctionalInterface
    interface Job<T> {
        T run() throws IOException;
    }
}
