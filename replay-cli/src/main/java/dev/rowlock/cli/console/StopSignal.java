package dev.rowlock.cli.console;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Ctrl-C or SIGTERM. It ends the process at once, unless the command has promised to wind up by itself. */
public final class StopSignal {
    /** Time for a farewell to be heard and a replay to be written. Only a game that hangs takes it all. */
    private static final long GRACE_SECONDS = 20;

    private final CompletableFuture<ExitCode> exitCode = new CompletableFuture<>();
    private volatile boolean heeded;
    private volatile boolean raised;

    /** A signal that only {@link #raise} raises. */
    public StopSignal() {}

    /** A signal that the operating system raises. End the process through its {@link #exit}. */
    public static StopSignal ofThisProcess() {
        var signal = new StopSignal();
        Runtime.getRuntime().addShutdownHook(new Thread(signal::onShutdown, "rowlock-stop"));
        return signal;
    }

    /** Promises to watch {@link #isRaised} from now on, and then to finish soon. */
    public void heed() {
        heeded = true;
    }

    /** Asks the command to stop. Any thread may. */
    public void raise() {
        raised = true;
    }

    /** Whether the command has been asked to stop. */
    public boolean isRaised() {
        return raised;
    }

    /** Ends the process with the command's own code, even if a signal is what stopped the command. */
    public void exit(ExitCode code) {
        exitCode.complete(code);
        System.exit(code.number());
    }

    private void onShutdown() {
        if (heeded && !exitCode.isDone()) {
            raise();
            exitCode.completeOnTimeout(ExitCode.INTERRUPTED, GRACE_SECONDS, TimeUnit.SECONDS);
            Runtime.getRuntime().halt(exitCode.join().number());
        }
    }
}
