package dev.rowlock.net.transport.lan;

import dev.rowlock.net.transport.TransportException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.agrona.CloseHelper;

/** Lists the matches that are announced on the local network. It only listens, and one thread makes every call. */
public final class LanBrowser implements AutoCloseable {
    /** What to tell a player whose invite's room is not on the list. */
    public static final String NOT_FOUND = "No host on this network announces that invite's room; check the invite,"
            + " the firewall, that UDP is not blocked and on macOS the local network permission, or give the address"
            + " of the host or its relay.";

    private static final int MAX_MATCHES = 64;
    private static final int DATAGRAMS_PER_CALL = 1024;
    private static final long MEMORY_NANOS = TimeUnit.MILLISECONDS.toNanos(3500);

    private final DatagramChannel channel;
    private final ByteBuffer datagram = ByteBuffer.allocate(Announcement.MAX_BYTES);
    private final Map<String, Heard> byRoom = new LinkedHashMap<>();

    private record Heard(LanMatch match, boolean onLoopback, long atNanos) {}

    private LanBrowser(DatagramChannel channel) {
        this.channel = channel;
    }

    /**
     * Listens on this machine alone if the address is loopback, and otherwise on every network, since only
     * that receives broadcasts.
     *
     * @throws TransportException if eight programs on this machine are listening already
     */
    public static LanBrowser listen(InetAddress bind) {
        for (int i = 0; i < Announcement.PORTS; i++) {
            DatagramChannel channel = null;
            try {
                channel = DatagramChannel.open();
                channel.bind(new InetSocketAddress(bind.isLoopbackAddress() ? bind : null, Announcement.FIRST_PORT + i))
                        .configureBlocking(false);
                return new LanBrowser(channel);
            } catch (BindException e) {
                CloseHelper.quietClose(channel);
            } catch (IOException e) {
                CloseHelper.quietClose(channel);
                throw broken(e);
            }
        }
        throw new TransportException("Too many programs here are looking for matches; give the host's address.");
    }

    /** The matches heard of in the last few seconds, in the order first heard. It does not block. */
    public List<LanMatch> matches(long nowNanos) {
        byRoom.values().removeIf(heard -> nowNanos - heard.atNanos() > MEMORY_NANOS);
        try {
            for (int i = 0; i < DATAGRAMS_PER_CALL; i++) {
                if (!(channel.receive(datagram.clear()) instanceof InetSocketAddress source)) {
                    break;
                }
                Announcement.read(datagram.array(), datagram.position(), source.getAddress())
                        .ifPresent(match ->
                                note(new Heard(match, source.getAddress().isLoopbackAddress(), nowNanos)));
            }
        } catch (IOException e) {
            throw broken(e);
        }
        return byRoom.values().stream().map(Heard::match).toList();
    }

    @Override
    public void close() {
        CloseHelper.quietClose(channel);
    }

    /** A host on this machine is heard twice. Joining by loopback would leave this peer out of the others' reach. */
    private void note(Heard heard) {
        Heard earlier = byRoom.get(heard.match().room());
        if (earlier == null ? byRoom.size() < MAX_MATCHES : earlier.onLoopback() || !heard.onLoopback()) {
            byRoom.put(heard.match().room(), heard);
        }
    }

    private static TransportException broken(IOException cause) {
        return new TransportException("Cannot look for matches (" + cause + "); give the host's address.", cause);
    }
}
