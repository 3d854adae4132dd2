package dev.rowlock.net.transport.aeron;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.Packets;
import io.aeron.driver.media.NetworkUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A real transport on loopback, and the packets that it has received. */
final class Peer implements AutoCloseable {
    static final InetSocketAddress FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    final AeronTransport transport;
    final Packets received = new Packets();

    Peer(AeronTransport transport) {
        this.transport = transport;
    }

    static String text(InetSocketAddress address) {
        return NetworkUtil.formatAddressAndPort(address.getAddress(), address.getPort());
    }

    /** Whether the condition comes true in time. It is asked about once a millisecond. */
    static boolean within(Duration limit, BooleanSupplier condition) {
        long startNanos = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - startNanos > limit.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(1_000_000);
        }
        return true;
    }

    static void await(BooleanSupplier condition) {
        assertTrue(within(Duration.ofSeconds(20), condition), "timed out");
    }

    /** The folders of a process's drivers. */
    static List<Path> directoriesOf(long pid) {
        return list(DriverDirectory.PARENT).stream()
                .filter(path -> path.getFileName().toString().startsWith("rowlock-aeron-" + pid + "-"))
                .toList();
    }

    static List<Path> list(Path directory) {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void send(int connection, long number) {
        Packets.send(transport, connection, number);
    }

    boolean has(long number) {
        transport.poll(System.nanoTime(), received);
        return received.numbers.contains(number);
    }

    /** One try at getting the number to the other peer, for use with {@link #await}. */
    boolean tell(int connection, long number, Peer other) {
        send(connection, number);
        return other.has(number);
    }

    /** Repeats the number until it arrives, and returns the connection's id at the other peer. */
    int greet(int connection, long number, Peer other) {
        await(() -> tell(connection, number, other));
        return other.received.connections.get(other.received.numbers.indexOf(number));
    }

    @Override
    public void close() {
        transport.close();
    }
}
