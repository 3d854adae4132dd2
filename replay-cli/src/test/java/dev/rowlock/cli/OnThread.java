package dev.rowlock.cli;

import dev.rowlock.cli.console.StopSignal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The command inside this JVM. */
final class OnThread extends Running {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final StopSignal stop = new StopSignal();
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private final Thread thread;

    OnThread(List<String> args) {
        thread = new Thread(() -> exitCode.complete(Rowlock.run(args, new PrintWriter(out), new PrintWriter(err), stop)
                .number()));
        thread.setDaemon(true);
        thread.start();
    }

    // Thread.threadId is not in Java 17.
    @SuppressWarnings("deprecation")
    long allocatedBytes() {
        return ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
                .getThreadAllocatedBytes(thread.getId());
    }

    @Override
    boolean isAlive() {
        return !exitCode.isDone();
    }

    @Override
    String errSoFar() {
        return err.toString();
    }

    @Override
    void interrupt() {
        stop.raise();
    }

    @Override
    Outcome outcome() {
        return new Outcome(exitCode.join(), out.toString(), err.toString());
    }

    @Override
    public void close() {
        interrupt();
        finish();
    }
}
