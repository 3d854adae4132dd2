package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.TransportException;
import io.aeron.driver.media.NetworkUtil;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** A peer's only UDP socket, which blocks only in {@link #awaitDatagram}. */
final class Port implements AutoCloseable {
    /** Room for a burst from every joiner at once. The system may grant less. */
    private static final int BUFFER_BYTES = 1 << 20;

    private final DatagramChannel channel;
    private final Selector selector;
    private final InetSocketAddress address;

    private Port(InetSocketAddress wanted) throws IOException {
        // With no family named, the wildcard covers IPv4 and IPv6 alike.
        channel = wanted.getAddress().isAnyLocalAddress()
                ? DatagramChannel.open()
                : DatagramChannel.open(NetworkUtil.getProtocolFamily(wanted.getAddress()));
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES);
            channel.bind(wanted).configureBlocking(false);
            address = (InetSocketAddress) channel.getLocalAddress();
            selector = Selector.open();
            channel.register(selector, SelectionKey.OP_READ);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    static Port bind(InetSocketAddress address) {
        String name = "UDP port " + address.getPort() + " on " + address.getHostString();
        try {
            return new Port(address);
        } catch (BindException e) {
            throw new TransportException(
                    "Cannot open " + name + " (" + e.getMessage()
                            + "); choose another port or address, or close the program that has it.",
                    e);
        } catch (IOException | UnsupportedOperationException e) {
            throw new TransportException(
                    "Cannot open " + name + " (" + e.getMessage() + "); check this machine's network settings.", e);
        }
    }

    InetSocketAddress address() {
        return address;
    }

    void checkReaches(InetSocketAddress remote) {
        InetAddress from = address.getAddress();
        InetAddress to = remote.getAddress();
        boolean speaksFamily = from instanceof Inet4Address
                ? to instanceof Inet4Address
                : from.isAnyLocalAddress() || !(to instanceof Inet4Address);
        if (!speaksFamily || (from.isLoopbackAddress() && !to.isLoopbackAddress())) {
            throw new TransportException("Cannot reach " + Addresses.format(remote) + " from " + from.getHostAddress()
                    + "; bind to an address on the same network.");
        }
    }

    /** Reads one datagram and returns its source, or null if none is waiting. */
    @Nullable
    InetSocketAddress receive(ByteBuffer datagram) {
        try {
            return (InetSocketAddress) channel.receive(datagram.clear());
        } catch (IOException e) {
            throw broken(e);
        }
    }

    /** A datagram that the system will not take, as while the Wi-Fi is down, is one more lost. */
    void send(ByteBuffer datagram, InetSocketAddress destination) {
        try {
            channel.send(datagram, destination);
        } catch (IOException e) {
            EmbeddedDriver.logSurvivable(e);
        }
    }

    void awaitDatagram(long timeoutMs) {
        try {
            selector.select(readable -> {}, timeoutMs);
        } catch (IOException e) {
            throw broken(e);
        }
    }

    void wake() {
        selector.wakeup();
    }

    @Override
    public void close() {
        CloseHelper.quietCloseAll(selector, channel);
    }

    private static TransportException broken(IOException cause) {
        return new TransportException("The UDP port has failed (" + cause + "); start again.", cause);
    }
}
