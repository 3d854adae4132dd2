package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.TicketVerifier;
import dev.rowlock.net.wire.Fields;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.agrona.DirectBuffer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Passes packets between the members of each room, over any transport. It cannot read them, knows no
 * invite's secret, and stores nothing. {@link RelayServer} runs one on a UDP port.
 */
final class Relay {
    private static final long SWEEP_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long ENTRY_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Transport transport;
    private final TicketVerifier verifier;
    private final RelayLimits limits;
    private final SecureRandom random = new SecureRandom();
    private final Int2ObjectHashMap<Member> members = new Int2ObjectHashMap<>();
    private final Map<String, RelayRoom> rooms = new HashMap<>();
    private final UnsafeBuffer outgoing = new UnsafeBuffer(new byte[Transport.MAX_WRAPPED_BYTES]);
    private final Transport.Receiver onPacket = this::onPacket;
    private long nowNanos;
    private long sweptAtNanos;
    private long packetsRelayed;

    /** A relay with no rooms. The verifier must suit the players' identity provider. */
    Relay(Transport transport, TicketVerifier verifier, RelayLimits limits) {
        this.transport = transport;
        this.verifier = verifier;
        this.limits = limits;
    }

    /** Passes on what has arrived, and drops the members that have fallen silent. */
    void poll(long nowNanos) {
        this.nowNanos = nowNanos;
        transport.poll(nowNanos, onPacket);
        if (Math.abs(nowNanos - sweptAtNanos) >= SWEEP_NANOS) {
            sweptAtNanos = nowNanos;
            members.values().stream().filter(this::hasLapsed).toList().forEach(this::drop);
        }
    }

    /** The figures as of the last poll. */
    RelayLoad load() {
        return new RelayLoad(rooms.size(), members.size(), packetsRelayed);
    }

    private boolean hasLapsed(Member member) {
        return member.room == null
                ? nowNanos - member.connectedAtNanos >= ENTRY_NANOS
                : nowNanos - member.heardAtNanos >= SILENCE_NANOS;
    }

    private void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        Member member = members.get(connection);
        if (member == null) {
            member = connect(connection);
        }
        member.heardAtNanos = nowNanos;
        if (!member.packets.tryTake(nowNanos)) {
            if (!member.excess.tryTake(nowNanos)) {
                refuse(member, Refusal.RATE_LIMITED);
                drop(member);
            }
        } else if (length > 0 && length >= Wire.headerBytesOf(packet.getByte(offset))) {
            onMessage(member, packet.getByte(offset), packet, offset, length);
        }
    }

    private void onMessage(Member member, byte kind, DirectBuffer packet, int offset, int length) {
        RelayRoom room = member.room;
        if (kind == Wire.ENTER) {
            if (member.entries.tryTake(nowNanos)) {
                onEntry(member, Fields.copy(packet, offset, length));
            }
        } else if (room == null) {
            challenge(member);
        } else if (Wire.isRelayed(kind)) {
            pass(room, member, packet, offset, length);
        } else if (kind == Wire.PING) {
            confirm(member);
        } else if (kind == Wire.LEAVE && Arrays.equals(member.nonce, Fields.copy(packet, offset + 1, length - 1))) {
            drop(member);
        }
    }

    private Member connect(int connection) {
        String machine = transport.addressOf(connection).orElse("").replaceFirst(":\\d+$", "");
        var nonce = new byte[Wire.NONCE_BYTES];
        random.nextBytes(nonce);
        var member = new Member(connection, machine, nonce, limits.packetsPerSecond(), nowNanos);
        members.put(connection, member);
        return member;
    }

    private void pass(RelayRoom room, Member sender, DirectBuffer packet, int offset, int length) {
        boolean isCall = packet.getByte(offset) == Wire.CALL;
        Member receiver = isCall
                ? callee(room, packet.getLong(offset + Wire.IDENTITY_OFFSET, Wire.ORDER))
                : room.inSlot(packet.getByte(offset + Wire.SLOT_OFFSET));
        if (receiver == null || receiver.equals(sender)) {
            return;
        }
        outgoing.putBytes(0, packet, offset, length);
        outgoing.putByte(Wire.SLOT_OFFSET, sender.slot);
        if (isCall) {
            outgoing.putLong(Wire.IDENTITY_OFFSET, sender.identity, Wire.ORDER);
        }
        transport.send(receiver.connection, outgoing, 0, length);
        packetsRelayed++;
    }

    private @Nullable Member callee(RelayRoom room, long identity) {
        return identity == Wire.THE_HOST ? room.host(nowNanos) : room.withIdentity(identity);
    }

    private void onEntry(Member member, byte[] message) {
        Entry entry = Entry.verify(message, verifier, member.nonce).orElse(null);
        RelayRoom room = member.room;
        if (entry == null) {
            // The challenge may have been damaged on its way.
            challenge(member);
        } else if (room == null) {
            Refusal refusal = obstacleTo(member, entry);
            if (refusal == null) {
                admit(member, entry);
            } else {
                refuse(member, refusal);
            }
        } else if (entry.identity() == member.identity && entry.revision() >= member.revision) {
            room.update(member, entry, nowNanos);
            confirm(member);
        }
    }

    private @Nullable Refusal obstacleTo(Member member, Entry entry) {
        RelayRoom room = rooms.get(entry.room());
        Member earlier = room == null ? null : room.withIdentity(entry.identity());
        if (earlier != null && earlier.isLive(nowNanos)) {
            return Refusal.ALREADY_PRESENT;
        }
        if (earlier == null && admittedFrom(member.machine) >= limits.connectionsPerAddress()) {
            return Refusal.RATE_LIMITED;
        }
        if (room == null) {
            boolean hasSpace = rooms.size() < limits.rooms() && members.size() <= limits.connections();
            return !entry.hosting() ? Refusal.NO_SUCH_ROOM : hasSpace ? null : Refusal.RELAY_FULL;
        }
        if (entry.hosting() && !room.seats(entry.identity())) {
            return Refusal.CODE_TAKEN;
        }
        return earlier != null || room.hasSpaceFor(entry.identity(), limits.membersPerRoom())
                ? null
                : Refusal.ROOM_FULL;
    }

    private long admittedFrom(String machine) {
        return members.values().stream()
                .filter(member -> member.room != null && member.machine.equals(machine))
                .count();
    }

    /** A member that comes back keeps its slot, so that its connections to the others go on. */
    private void admit(Member member, Entry entry) {
        RelayRoom room = rooms.computeIfAbsent(entry.room(), name -> new RelayRoom(name, entry.identity()));
        Member earlier = room.withIdentity(entry.identity());
        if (earlier != null) {
            room.remove(earlier);
            drop(earlier);
        }
        member.identity = entry.identity();
        room.add(member, earlier == null ? room.freeSlot() : earlier.slot);
        room.update(member, entry, nowNanos);
        confirm(member);
    }

    private void drop(Member member) {
        RelayRoom room = member.room;
        members.remove(member.connection);
        transport.disconnect(member.connection);
        if (room != null) {
            room.remove(member);
            if (room.isAbandoned() && rooms.remove(room.name, room)) {
                List.copyOf(room.members).forEach(this::drop);
            }
        }
    }

    private void challenge(Member member) {
        Wire.send(
                transport,
                member.connection,
                Wire.message(Wire.CHALLENGE).put(Wire.VERSION).put(member.nonce));
    }

    private void confirm(Member member) {
        Wire.send(transport, member.connection, Wire.message(Wire.ADMITTED).putInt(member.revision));
    }

    private void refuse(Member member, Refusal refusal) {
        Wire.send(
                transport,
                member.connection,
                Wire.message(Wire.REFUSED).put(refusal.code).put(member.nonce));
    }
}
