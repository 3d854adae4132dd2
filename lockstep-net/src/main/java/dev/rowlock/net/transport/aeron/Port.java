package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.TransportException;
import io.aeron.driver.media.NetworkUtil;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** One bound UDP socket that never blocks: a host's only one, or a joiner's for one connection. */
final class Port implements AutoCloseable {
    /** Room for a burst from every joiner at once. The system may grant less. */
    private static final int BUFFER_BYTES = 1 << 20;

    private final DatagramChannel channel;
    private final InetSocketAddress address;

    private Port(InetSocketAddress wanted) throws IOException {
        channel = DatagramChannel.open(NetworkUtil.getProtocolFamily(wanted.getAddress()));
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES);
            channel.bind(wanted).configureBlocking(false);
            address = (InetSocketAddress) channel.getLocalAddress();
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    static Port listen(InetSocketAddress address) {
        if (address.isUnresolved() || !address.getAddress().isLoopbackAddress()) {
            throw new TransportException("Cannot listen on " + address.getHostString()
                    + ", because anyone who reached it could join; use a loopback address such as 127.0.0.1.");
        }
        return bind(address);
    }

    /** A free port, which other machines cannot reach if the host is on this one. */
    static Port toReach(InetSocketAddress host) {
        InetAddress remote = host.getAddress();
        return bind(new InetSocketAddress(remote.isLoopbackAddress() ? remote : wildcardLike(remote), 0));
    }

    InetSocketAddress address() {
        return address;
    }

    void wakeWhenReadable(Selector selector) throws IOException {
        channel.register(selector, SelectionKey.OP_READ);
    }

    /** Reads one datagram and returns its source, or null if none is waiting. */
    @Nullable
    InetSocketAddress receive(ByteBuffer datagram) throws IOException {
        return (InetSocketAddress) channel.receive(datagram.clear());
    }

    /** A datagram that the system will not take, as while the Wi-Fi is down, is one more lost. */
    void send(ByteBuffer datagram, InetSocketAddress destination) {
        try {
            channel.send(datagram, destination);
        } catch (IOException e) {
            EmbeddedDriver.logSurvivable(e);
        }
    }

    @Override
    public void close() {
        CloseHelper.quietClose(channel);
    }

    private static Port bind(InetSocketAddress address) {
        String name = "UDP port " + address.getPort() + " on " + address.getHostString();
        try {
            return new Port(address);
        } catch (BindException e) {
            throw new TransportException(
                    "Cannot open " + name + " (" + e.getMessage()
                            + "); choose another port, or close the program that has it.",
                    e);
        } catch (IOException | UnsupportedOperationException e) {
            throw new TransportException(
                    "Cannot open " + name + " (" + e.getMessage() + "); check this machine's network settings.", e);
        }
    }

    private static InetAddress wildcardLike(InetAddress address) {
        return new InetSocketAddress(address.getAddress().length == Integer.BYTES ? "0.0.0.0" : "::", 0).getAddress();
    }
}
