package dev.rowlock.net.transport.relay;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.aeron.Limits;
import dev.rowlock.net.transport.aeron.Switchboard;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntHashSet;
import org.agrona.collections.LongArrayList;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;

/**
 * Loads one relay thread with more and more four-player rooms, each with a match's traffic, and prints what
 * gets through. The players all run on one other thread, whose delay counts too. Only -Dtest runs it.
 */
class RelayBenchmark {
    private static final int JOINERS = 3;
    private static final int DOWN_BYTES = 150;
    private static final int UP_BYTES = 85;
    private static final long TICK_NANOS = 1_000_000_000 / 60;
    private static final Duration STAGE = Duration.ofSeconds(5);
    private static final InetSocketAddress FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private final List<Player> players = new ArrayList<>();
    private final Int2ObjectHashMap<Player> byConnection = new Int2ObjectHashMap<>();
    private final UnsafeBuffer packet = new UnsafeBuffer(new byte[DOWN_BYTES]);
    private final LongArrayList delaysNanos = new LongArrayList();
    private Switchboard wire;
    private long countFromNanos;
    private long countUntilNanos;
    private long sent;

    @Test
    void roomsOnOneCore() throws InterruptedException {
        int[] stages = Arrays.stream(
                        System.getProperty("rooms", "16,32,64,96,128").split(",", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        int most = 2 * (1 + JOINERS) * stages[stages.length - 1];
        var done = new AtomicBoolean();
        try (var relay = new RelayServer(
                        FREE_PORT, KeyPairIdentity.VERIFIER, new RelayLimits(most, 8, most, most, 4000));
                var shared = Switchboard.listen(FREE_PORT, new Limits(most, 1, 1, STAGE))) {
            wire = shared;
            var thread = new Thread(() -> relay.runUntil(done::get));
            thread.start();
            try {
                System.out.println("rooms  packets/s  delivered  median ms  p99 ms  relay CPU");
                for (int rooms : stages) {
                    while (players.size() < rooms * (1 + JOINERS)) {
                        addRoom(Addresses.format(relay.address()));
                    }
                    measure(rooms, thread);
                }
            } finally {
                done.set(true);
                thread.join();
            }
        }
    }

    private void addRoom(String relay) {
        String name = "%05d".formatted(players.size());
        var host = new Player(name, DOWN_BYTES);
        host.routed.setRoster(Set.of(), true);
        var admission = host.routed.useRelay(relay);
        for (int i = 0; i < JOINERS; i++) {
            var joiner = new Player(name, UP_BYTES);
            joiner.links.add(joiner.routed.connect(relay));
        }
        for (int tries = 0; !admission.isDone() || host.links.size() < JOINERS; tries++) {
            assertTrue(tries < 1000, "A room did not fill.");
            runFor(Duration.ofMillis(20));
        }
    }

    @SuppressWarnings("deprecation") // Its replacement came after JDK 17.
    private void measure(int rooms, Thread relay) {
        runFor(Duration.ofSeconds(2));
        long cpuNanos = -ManagementFactory.getThreadMXBean().getThreadCpuTime(relay.getId());
        countFromNanos = System.nanoTime();
        countUntilNanos = countFromNanos + STAGE.toNanos();
        sent = 0;
        delaysNanos.clear();
        runFor(STAGE);
        cpuNanos += ManagementFactory.getThreadMXBean().getThreadCpuTime(relay.getId());
        runFor(Duration.ofSeconds(1));
        long[] delays = delaysNanos.toLongArray();
        Arrays.sort(delays);
        System.out.printf(
                "%5d  %9d  %8.2f%%  %9.2f  %6.2f  %8.0f%%%n",
                rooms,
                sent / STAGE.toSeconds(),
                100.0 * delays.length / sent,
                delays[delays.length / 2] / 1e6,
                delays[delays.length * 99 / 100] / 1e6,
                100.0 * cpuNanos / STAGE.toNanos());
    }

    private void runFor(Duration duration) {
        Transport.Receiver sort = (connection, bytes, offset, length) ->
                byConnection.get(connection).fromWire.onPacket(connection, bytes, offset, length);
        for (long start = System.nanoTime(), now = start; now - start < duration.toNanos(); now = System.nanoTime()) {
            for (Player player : players) {
                player.tick(now);
            }
            wire.poll(now, sort);
        }
    }

    private boolean counts(long sentAtNanos) {
        return sentAtNanos >= countFromNanos && sentAtNanos < countUntilNanos;
    }

    /** One of the many peers that share the one switchboard, each on its own connection. */
    private final class Player {
        final IntHashSet links = new IntHashSet();
        final RoutedTransport routed;
        final int packetBytes;
        Transport.Receiver fromWire;
        long nextTickNanos = System.nanoTime() + players.size() * 1_234_567L % TICK_NANOS;

        Player(String room, int packetBytes) {
            this.packetBytes = packetBytes;
            var share = new ForwardingTransport(wire) {
                @Override
                public int connect(String address) {
                    int connection = inner.connect(address);
                    byConnection.put(connection, Player.this);
                    return connection;
                }

                @Override
                public int poll(long nowNanos, Receiver receiver) {
                    fromWire = receiver;
                    return 0;
                }
            };
            routed = new RoutedTransport(share, room, KeyPairIdentity.temporary());
            players.add(this);
            poll(System.nanoTime());
        }

        void tick(long nowNanos) {
            if (nowNanos >= nextTickNanos) {
                nextTickNanos += TICK_NANOS;
                poll(nowNanos);
                packet.putLong(0, nowNanos);
                links.forEachInt(link -> routed.send(link, packet, 0, packetBytes));
                sent += counts(nowNanos) ? links.size() : 0;
            }
        }

        private void poll(long nowNanos) {
            routed.poll(nowNanos, (connection, bytes, offset, length) -> {
                links.add(connection);
                if (counts(bytes.getLong(offset))) {
                    delaysNanos.addLong(System.nanoTime() - bytes.getLong(offset));
                }
            });
        }
    }
}
