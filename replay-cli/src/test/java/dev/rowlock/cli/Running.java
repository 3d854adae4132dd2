package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command that has been started, on a thread or in a process of its own. */
abstract class Running implements AutoCloseable {
    /** Only a hang takes this long, even on a busy machine. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{5}-[A-Z]{5}@127\\.0\\.0\\.1:\\d+");

    abstract boolean isAlive();

    abstract String errSoFar();

    /** Does what Ctrl-C does. */
    abstract void interrupt();

    abstract Outcome outcome();

    @Override
    public abstract void close();

    final Outcome finish() {
        await("the command to end", () -> !isAlive());
        return outcome();
    }

    final void awaitSaying(String text) {
        await("\"" + text + "\"", () -> !isAlive() || errSoFar().contains(text));
        assertTrue(errSoFar().contains(text), () -> "Ended without \"" + text + "\": " + outcome());
    }

    /** The invite that this host prints, with its address. */
    final String address() {
        awaitSaying("seats taken.");
        Matcher address = ADDRESS.matcher(errSoFar());
        assertTrue(address.find(), this::errSoFar);
        return address.group();
    }

    final void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                fail("Gave up waiting for " + what + " after: " + errSoFar());
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }
}
