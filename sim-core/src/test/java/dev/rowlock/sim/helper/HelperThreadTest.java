package dev.rowlock.sim.helper;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class HelperThreadTest {
    private final HelperThread helper = new HelperThread();

    @BeforeEach
    void needASecondProcessor() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }

    @AfterEach
    void close() {
        helper.close();
    }

    @Test
    void itSleepsWithNothingToDoAndAnOfferWakesIt() throws Exception {
        Thread thread = threadOfAJob();
        assertNotSame(Thread.currentThread(), thread);
        assertTrue(thread.isDaemon());

        while (thread.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }

        assertSame(thread, threadOfAJob());
    }

    @Test
    void ofTheJobsOfferedWhileItIsBusyOnlyTheLatestRuns() throws Exception {
        var begun = new CompletableFuture<Void>();
        var released = new CompletableFuture<Void>();
        var ran = new CompletableFuture<String>();
        helper.offer(() -> {
            begun.complete(null);
            released.join();
        });
        begun.get();

        helper.offer(() -> ran.complete("earlier"));
        helper.offer(() -> ran.complete("latest"));
        released.complete(null);

        assertEquals("latest", ran.get());
    }

    @Test
    void closingEndsTheThreadAndLaterOffersDoNoHarm() throws Exception {
        Thread thread = threadOfAJob();

        helper.close();
        thread.join(SECONDS.toMillis(20));
        helper.offer(() -> {});

        assertFalse(thread.isAlive());
    }

    private Thread threadOfAJob() throws Exception {
        var thread = new CompletableFuture<Thread>();
        helper.offer(() -> thread.complete(Thread.currentThread()));
        return thread.get();
    }
}
