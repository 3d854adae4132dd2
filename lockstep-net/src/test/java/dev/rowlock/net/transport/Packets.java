package dev.rowlock.net.transport;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Sends packets that hold one number, and remembers those that arrive. */
public final class Packets implements Transport.Receiver {
    private static final int MAX_ROUNDS = 8;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    public final List<Integer> connections = new ArrayList<>();
    public final List<Long> numbers = new ArrayList<>();

    public static DirectBuffer holding(long number) {
        var packet = new UnsafeBuffer(new byte[Long.BYTES]);
        packet.putLong(0, number);
        return packet;
    }

    public static void send(Transport transport, int connection, long number) {
        transport.send(connection, holding(number), 0, Long.BYTES);
    }

    /** Whatever our code allocates shows in every round. What shows in only some is the JVM loading and compiling. */
    public static void assertSomeRoundAllocatesNothing(Runnable round) {
        var bytes = new ArrayList<Long>();
        while (bytes.size() < MAX_ROUNDS && !bytes.contains(0L)) {
            bytes.add(bytesAllocatedBy(round));
        }
        assertTrue(bytes.contains(0L), "Bytes allocated in each round: " + bytes);
    }

    public static long bytesAllocatedBy(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    @Override
    public void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        connections.add(connection);
        numbers.add(packet.getLong(offset));
    }
}
