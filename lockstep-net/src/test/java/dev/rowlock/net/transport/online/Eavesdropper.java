package dev.rowlock.net.transport.online;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rowlock.net.transport.Addresses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** A socket between one peer and its host or relay, which keeps every real datagram and can forge more. */
final class Eavesdropper implements AutoCloseable {
    private static final int AERON_HEADER_BYTES = 32;

    private final List<byte[]> captured = new CopyOnWriteArrayList<>();
    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final Random random = new Random(1);
    private final InetSocketAddress server;
    private volatile SocketAddress peer;

    Eavesdropper(String server) throws IOException {
        this.server = Addresses.resolve(server);
        socket.setReceiveBufferSize(1 << 20);
        var thread = new Thread(this::forward);
        thread.setDaemon(true);
        thread.start();
    }

    String address() {
        return Addresses.format((InetSocketAddress) socket.getLocalSocketAddress());
    }

    String capturedText() {
        return captured.stream().map(bytes -> new String(bytes, ISO_8859_1)).collect(Collectors.joining());
    }

    /** Sends each end a replay, a copy with its payload altered, an oversized copy and noise, from the other's address. */
    void forge() throws IOException {
        byte[] replay = captured.get(random.nextInt(captured.size()));
        byte[] altered = replay.clone();
        if (altered.length > 2 * AERON_HEADER_BYTES) {
            altered[AERON_HEADER_BYTES + random.nextInt(AERON_HEADER_BYTES)] ^= 1;
        }
        var noise = new byte[random.nextInt(1500)];
        random.nextBytes(noise);
        for (byte[] bytes : List.of(replay, altered, Arrays.copyOf(replay, 9000), noise)) {
            socket.send(new DatagramPacket(bytes, bytes.length, server));
            socket.send(new DatagramPacket(bytes, bytes.length, peer));
        }
    }

    @Override
    public void close() {
        socket.close();
    }

    private void forward() {
        try {
            while (true) {
                var datagram = new DatagramPacket(new byte[2048], 2048);
                socket.receive(datagram);
                boolean fromServer = datagram.getSocketAddress().equals(server);
                if (!fromServer) {
                    peer = datagram.getSocketAddress();
                }
                datagram.setSocketAddress(fromServer ? peer : server);
                socket.send(datagram);
                captured.add(Arrays.copyOf(datagram.getData(), datagram.getLength()));
            }
        } catch (IOException e) {
            if (!socket.isClosed()) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
