package dev.rowlock.net.transport.aeron;

import io.aeron.Aeron;
import io.aeron.ExclusivePublication;
import io.aeron.Subscription;
import io.aeron.driver.Configuration;
import io.aeron.driver.MediaDriver;
import io.aeron.driver.ThreadingMode;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Objects;
import org.agrona.CloseHelper;
import org.agrona.concurrent.NoOpLock;
import org.jspecify.annotations.Nullable;

/** An Aeron driver and its one client. Neither has a thread: both work only in {@link #turn}. */
final class EmbeddedDriver implements AutoCloseable {
    static final int TERM_BYTES = 256 * 1024;

    /** With IPv6 and UDP headers, this stays under the 1280 bytes that every IPv6 path carries. */
    static final int MTU_BYTES = 1184;

    /** What may wait on flow control. It holds a burst, and more would only go stale. */
    private static final int BACKLOG_BYTES = 64 * 1024;

    /** A connection has some 15 counters of 128 bytes, and a freed one rests before it is reused. */
    private static final int COUNTER_BYTES_PER_CONNECTION = 4096;

    /** Outlasts the start barrier, so that it is the protocol that gives up on a silent peer. */
    private static final Duration PEER_TIMEOUT = Duration.ofSeconds(60);

    /** Driver and client share a thread, so neither can die alone: a timeout could only misfire. */
    private static final Duration NEVER = Duration.ofDays(3650);

    private static final Duration HOUSEKEEPING_INTERVAL = Duration.ofMillis(100);

    private final DriverDirectory directory;
    private final MediaDriver driver;
    private final Aeron client;

    /** The route for which the driver is making an endpoint, in the call that is under way. */
    private @Nullable Route opening;

    EmbeddedDriver(int maxConnections) throws IOException {
        directory = DriverDirectory.create();
        MediaDriver launched = null;
        try {
            launched = MediaDriver.launch(driverContext(directory, maxConnections));
            client = Aeron.connect(clientContext(launched));
        } catch (RuntimeException e) {
            CloseHelper.quietCloseAll(launched, directory);
            throw e;
        } catch (InternalError e) {
            // The JVM's word for a mapped page that found no room. Aeron checks the room only for connections.
            CloseHelper.quietCloseAll(launched, directory);
            throw new IOException("no room for its buffers", e);
        }
        driver = launched;
    }

    /** Notes a fault that costs at most a packet or a joiner. Aeron's own handler can exit the JVM. */
    static void logSurvivable(Throwable fault) {
        System.getLogger(AeronTransport.class.getName()).log(Level.DEBUG, "Carrying on after a network fault", fault);
    }

    Subscription subscribe(String channel, Route route) {
        opening = route;
        return client.addSubscription(channel, route.inboundStream());
    }

    ExclusivePublication publish(String channel, Route route) {
        opening = route;
        return client.addExclusivePublication(channel, route.outboundStream());
    }

    /** Returns 0 if there was nothing to do. */
    int turn() {
        if (client.isClosed() || !driver.sharedAgentInvoker().isRunning()) {
            throw new IllegalStateException("the Aeron driver has shut down");
        }
        return driver.sharedAgentInvoker().invoke()
                + client.conductorAgentInvoker().invoke();
    }

    @Override
    public void close() {
        CloseHelper.closeAll(EmbeddedDriver::logSurvivable, client, driver, directory);
    }

    private MediaDriver.Context driverContext(DriverDirectory directory, int maxConnections) {
        return new MediaDriver.Context()
                .aeronDirectoryName(directory.aeronPath().toString())
                .threadingMode(ThreadingMode.INVOKER)
                .asyncTaskExecutorThreads(0)
                .errorHandler(EmbeddedDriver::logSurvivable)
                .receiveChannelEndpointSupplier((channel, dispatcher, status, context) ->
                        Objects.requireNonNull(opening).newReceiveEndpoint(channel, dispatcher, status, context))
                .sendChannelEndpointSupplier((channel, status, context) ->
                        Objects.requireNonNull(opening).newSendEndpoint(channel, status, context))
                .streamSessionLimit(1)
                .reResolutionCheckIntervalNs(0)
                .mtuLength(MTU_BYTES)
                .publicationTermBufferLength(TERM_BYTES)
                .publicationTermWindowLength(BACKLOG_BYTES)
                // Full shared memory then refuses a connection, where a sparse file would fault later.
                .termBufferSparseFile(false)
                .counterValuesBufferLength(Math.max(
                        Configuration.COUNTERS_VALUES_BUFFER_LENGTH_MIN, maxConnections * COUNTER_BYTES_PER_CONNECTION))
                .timerIntervalNs(HOUSEKEEPING_INTERVAL.toNanos())
                .publicationLingerTimeoutNs(HOUSEKEEPING_INTERVAL.toNanos())
                .imageLivenessTimeoutNs(PEER_TIMEOUT.toNanos())
                .publicationConnectionTimeoutNs(PEER_TIMEOUT.toNanos())
                .clientLivenessTimeoutNs(NEVER.toNanos())
                .publicationUnblockTimeoutNs(NEVER.multipliedBy(2).toNanos());
    }

    private static Aeron.Context clientContext(MediaDriver driver) {
        return new Aeron.Context()
                .aeronDirectoryName(driver.aeronDirectoryName())
                .useConductorAgentInvoker(true)
                .driverAgentInvoker(driver.sharedAgentInvoker())
                .clientLock(NoOpLock.INSTANCE)
                .driverTimeoutMs(NEVER.toMillis())
                .errorHandler(EmbeddedDriver::logSurvivable);
    }
}
