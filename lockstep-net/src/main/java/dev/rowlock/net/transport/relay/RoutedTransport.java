package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.wire.Fields;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.agrona.DirectBuffer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Reaches other peers directly or through a relay, whichever answers at the address dialled. A
 * relay's address stands for whoever hosts the room now, and {@code IDENTITY@RELAY} for one member.
 * Connections through the relay outlive this peer's connection to it.
 *
 * <p>It proves and hides nothing, and it allocates: it belongs under a {@code SecureTransport}.
 */
public final class RoutedTransport implements Transport {
    private static final Pattern MEMBER = Pattern.compile("(?<identity>\\p{XDigit}{16})@(?<relay>.+)");

    private final Transport inner;
    private final IdentityProvider identities;
    private final Int2ObjectHashMap<Path> paths = new Int2ObjectHashMap<>();
    private final Int2ObjectHashMap<Path> byConnection = new Int2ObjectHashMap<>();
    private final Int2ObjectHashMap<Path> byChannel = new Int2ObjectHashMap<>();
    private final UnsafeBuffer outgoing = new UnsafeBuffer(new byte[MAX_WRAPPED_BYTES]);
    private final Receiver onPacket = this::onPacket;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private volatile @Nullable RelayLink relay;
    private Entry entry;
    private long nowNanos;
    private int nextId;
    private int delivered;

    /** Random, so that a restarted peer's calls are not taken for those of its last run. */
    private short nextChannel = (short) ThreadLocalRandom.current().nextInt();

    /** Takes over {@code inner}. The room is the public half of the invite. */
    public RoutedTransport(Transport inner, String room, IdentityProvider identities) {
        this.inner = inner;
        this.identities = identities;
        entry = new Entry(identities.identity(), 0, room, false, Set.of());
    }

    /**
     * Enters the room at a relay without calling anyone, as a host does. A peer uses one relay, the first.
     *
     * @return a future that polling completes once the relay has let this peer in, or fails with its refusal
     */
    public CompletableFuture<Void> useRelay(String address) {
        return relayAt(address).firstAnswer;
    }

    /** Whether this peer has met a relay. Any thread may ask. */
    public boolean usesRelay() {
        return relay != null;
    }

    @Override
    public int connect(String address) {
        Matcher member = MEMBER.matcher(address);
        var path = new Path(nextId++, Optional.of(address));
        if (member.matches()) {
            relayAt(member.group("relay"));
            callThroughRelay(path, HexFormat.fromHexDigitsToLong(member.group("identity")));
        } else if (relay != null && relay.address.equals(address)) {
            callThroughRelay(path, Wire.THE_HOST);
        } else {
            path.connection = inner.connect(address);
            path.mayBeRelay = true;
            byConnection.put(path.connection, path);
        }
        paths.put(path.id, path);
        return path.id;
    }

    /** Until a call through the relay is answered, its packets have 8 bytes less room, and longer ones are dropped. */
    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_WRAPPED_BYTES - Wire.headerBytesOf(Wire.FORTH));
        Path path = paths.get(connection);
        if (path == null || Wire.headerBytesOf(path.kind) + length > MAX_WRAPPED_BYTES) {
            return;
        }
        int headerBytes = path.writeHeader(outgoing);
        outgoing.putBytes(headerBytes, packet, offset, length);
        if (path.kind == Wire.DIRECT) {
            inner.send(path.connection, outgoing, 0, headerBytes + length);
        } else if (relay != null) {
            relay.send(outgoing, headerBytes + length);
        }
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        this.nowNanos = nowNanos;
        this.receiver = receiver;
        delivered = 0;
        inner.poll(nowNanos, onPacket);
        if (relay != null) {
            relay.tick(nowNanos);
        }
        return delivered;
    }

    @Override
    public void disconnect(int connection) {
        Path path = paths.remove(connection);
        if (path != null && path.kind == Wire.DIRECT) {
            byConnection.remove(path.connection);
            inner.disconnect(path.connection);
        } else if (path != null) {
            byChannel.remove(path.key(), path);
        }
    }

    @Override
    public Optional<String> addressOf(int connection) {
        return Optional.ofNullable(paths.get(connection)).flatMap(path -> path.address);
    }

    @Override
    public Optional<String> refusal(int connection) {
        Path path = paths.get(connection);
        return path != null && path.kind == Wire.CALL && relay != null ? relay.refusal() : Optional.empty();
    }

    /** Any thread may ask. */
    @Override
    public Optional<String> outage() {
        RelayLink link = relay;
        return link == null ? Optional.empty() : link.outage();
    }

    @Override
    public void setRoster(Set<Long> identities, boolean hosting) {
        entry = new Entry(entry.identity(), entry.revision() + 1, entry.room(), hosting, Set.copyOf(identities));
        if (relay != null) {
            relay.update(entry);
        }
    }

    @Override
    public void close() {
        if (relay != null) {
            relay.leave();
        }
        inner.close();
    }

    private RelayLink relayAt(String address) {
        if (relay == null) {
            relay = new RelayLink(inner, identities, entry, address, inner.connect(address));
        }
        return relay;
    }

    private void callThroughRelay(Path path, long identity) {
        path.kind = Wire.CALL;
        path.identity = identity;
        do {
            path.channel = nextChannel++;
        } while (byChannel.containsKey(path.key()));
        byChannel.put(path.key(), path);
    }

    private void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        boolean readable = length > 0 && length >= Wire.headerBytesOf(packet.getByte(offset));
        if (relay == null || connection != relay.connection()) {
            onDirect(connection, readable ? packet.getByte(offset) : Wire.PING, packet, offset, length);
        } else if (readable && Wire.isRelayed(packet.getByte(offset))) {
            relay.onRelayed(nowNanos);
            onRelayed(relay, packet, offset, length);
        } else if (readable) {
            relay.onMessage(Fields.copy(packet, offset, length), nowNanos);
        }
    }

    private void onDirect(int connection, byte kind, DirectBuffer packet, int offset, int length) {
        Path path = byConnection.get(connection);
        if (kind == Wire.DIRECT) {
            path = path == null ? answerDirect(connection) : path;
            path.mayBeRelay = false;
            deliver(path, packet, offset, length);
        } else if (path == null) {
            // The owner must hear of the connection to free it, and the real caller's next packet may be good.
            delivered++;
            receiver.onPacket(answerDirect(connection).id, packet, offset, 0);
        } else if (kind == Wire.CHALLENGE && length == Wire.CHALLENGE_BYTES && path.mayBeRelay) {
            byConnection.remove(connection);
            callThroughRelay(path, Wire.THE_HOST);
            if (relay == null) {
                relay = new RelayLink(inner, identities, entry, path.address.orElseThrow(), connection);
                relay.onMessage(Fields.copy(packet, offset, length), nowNanos);
            } else {
                inner.disconnect(connection);
            }
        }
    }

    private Path answerDirect(int connection) {
        var path = new Path(nextId++, inner.addressOf(connection));
        path.connection = connection;
        paths.put(path.id, path);
        byConnection.put(connection, path);
        return path;
    }

    private void onRelayed(RelayLink relay, DirectBuffer packet, int offset, int length) {
        byte kind = packet.getByte(offset);
        byte slot = packet.getByte(offset + Wire.SLOT_OFFSET);
        short channel = packet.getShort(offset + Wire.CHANNEL_OFFSET, Wire.ORDER);
        Path path = byChannel.get(Path.keyOf(kind != Wire.BACK, slot, channel));
        if (kind == Wire.CALL && path == null) {
            long caller = packet.getLong(offset + Wire.IDENTITY_OFFSET, Wire.ORDER);
            path = new Path(nextId++, Optional.of(HexFormat.of().toHexDigits(caller) + "@" + relay.address));
            path.kind = Wire.BACK;
            path.slot = slot;
            path.channel = channel;
            paths.put(path.id, path);
            byChannel.put(path.key(), path);
        } else if (kind == Wire.BACK && path != null && path.kind == Wire.CALL) {
            path.kind = Wire.FORTH;
            path.slot = slot;
        }
        if (path != null && path.slot == slot) {
            deliver(path, packet, offset, length);
        }
    }

    private void deliver(Path path, DirectBuffer packet, int offset, int length) {
        int headerBytes = Wire.headerBytesOf(packet.getByte(offset));
        delivered++;
        receiver.onPacket(path.id, packet, offset + headerBytes, length - headerBytes);
    }
}
