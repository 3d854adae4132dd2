package dev.rowlock.net.transport.aeron;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Stands between one joiner and its host: hides each one's address, and loses real datagrams. */
final class LossyNat implements AutoCloseable {
    volatile double loss;
    volatile byte[] lastFromJoiner = {};

    private final DatagramSocket socket = new DatagramSocket(Peer.FREE_PORT);
    private final InetSocketAddress host;

    LossyNat(InetSocketAddress host) throws IOException {
        this.host = host;
        socket.setReceiveBufferSize(1 << 20);
        var thread = new Thread(this::forward);
        thread.setDaemon(true);
        thread.start();
    }

    String address() {
        return Peer.text((InetSocketAddress) socket.getLocalSocketAddress());
    }

    @Override
    public void close() {
        socket.close();
    }

    private void forward() {
        var random = new SplittableRandom(1);
        SocketAddress joiner = null;
        try {
            while (true) {
                var datagram = new DatagramPacket(new byte[2048], 2048);
                socket.receive(datagram);
                boolean fromHost = datagram.getSocketAddress().equals(host);
                if (!fromHost) {
                    joiner = datagram.getSocketAddress();
                    lastFromJoiner = Arrays.copyOf(datagram.getData(), datagram.getLength());
                }
                if (random.nextDouble() >= loss) {
                    datagram.setSocketAddress(fromHost ? joiner : host);
                    socket.send(datagram);
                }
            }
        } catch (IOException e) {
            if (!socket.isClosed()) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
