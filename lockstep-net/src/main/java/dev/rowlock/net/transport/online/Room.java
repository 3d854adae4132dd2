package dev.rowlock.net.transport.online;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.lan.Announcer;
import dev.rowlock.net.transport.lan.Interfaces;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The transport for real matches: one UDP port, open only to those with the invite, encrypted, direct or
 * through a relay, and announced on the local network while this peer hosts.
 *
 * <pre>{@code
 * Room room = Room.open(new RoomConfig(dataFolder));
 * System.out.println(room.invite().text());
 * Match<?> match = Match.host(game, setup, room, new MatchConfig());
 *
 * Room room = Room.enter(Invite.parse(pasted), new RoomConfig(dataFolder));
 * Match<?> match = Match.join(game, room, new MatchConfig());
 * }</pre>
 *
 * Opening and entering throw {@link TransportException}, in words for the player.
 */
public final class Room extends ForwardingTransport {

    private final Stack stack;
    private final Invite invite;
    private final String hostAddress;
    private final LanSearch nearby;
    private volatile boolean hosting;

    private Room(Stack stack, Invite invite, String hostAddress) {
        super(stack.transport);
        this.stack = stack;
        this.invite = invite;
        this.hostAddress = hostAddress;
        nearby = new LanSearch(stack.transport.address().getAddress(), invite.room());
    }

    /** Opens a room with a new invite. */
    public static Room open(RoomConfig config) {
        return open(Invite.random(), config);
    }

    /**
     * Opens a room with the invite's code, without waiting for any relay to answer. If the relay refuses the room, or
     * has not answered in 10 s, {@link #poll} throws, which ends the room's match with the reason.
     */
    public static Room open(Invite code, RoomConfig config) {
        Optional<InetSocketAddress> relay = config.relay.map(Addresses::resolve);
        int port = config.port.orElse(relay.isPresent() ? 0 : Addresses.DEFAULT_PORT);
        InetAddress bind = relay.map(address -> bindToReach(address, config)).orElseGet(config::bindAddress);
        Stack stack = Stack.hosting(new InetSocketAddress(bind, port), code, config, relay.map(Addresses::format));
        String address = config.relay.orElseGet(() -> addressesOf(stack).get(0));
        return new Room(stack, code.at(address), address).announcing(config, true);
    }

    /**
     * Gets ready to join the room at the invite's address, or else at the configured relay, or else on the
     * local network, where it looks for up to 10 s. Whether the invite is right shows only on connecting.
     */
    public static Room enter(Invite invite, RoomConfig config) {
        String address = invite.address().or(() -> config.relay).orElseGet(() -> findOnLan(invite, config));
        InetSocketAddress host = Addresses.resolve(address);
        var bind = new InetSocketAddress(bindToReach(host, config), config.port.orElse(0));
        return new Room(Stack.joining(bind, invite, config), invite.at(address), Addresses.format(host))
                .announcing(config, false);
    }

    /**
     * Waits up to 10 s for any relay to take this room, for a host that shows no invite before it is good.
     *
     * @return this room
     * @throws TransportException if the relay refuses or stays silent; the room is then closed
     */
    public Room awaitRelay() {
        try {
            stack.awaitAdmission();
            return this;
        } catch (TransportException e) {
            close();
            throw e;
        }
    }

    /** The invite to pass on, with the address of the host or its relay. It holds the secret. */
    public Invite invite() {
        return invite;
    }

    /** What a joiner dials. {@code Match.join} needs it only for a room that is wrapped in another transport. */
    public String hostAddress() {
        return hostAddress;
    }

    /** Whether the room has turned out to be at a relay, where its invite stays good whoever hosts. */
    public boolean isRelayed() {
        return stack.routed.usesRelay();
    }

    /** Where this peer can be dialled without a relay, likeliest first. From behind NAT, only on its own network. */
    public List<String> addresses() {
        return addressesOf(stack);
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        stack.requireNotTurnedAway();
        int packets = inner.poll(nowNanos, receiver);
        if (packets > 0) {
            nearby.close();
        }
        return packets;
    }

    @Override
    public Optional<String> outage() {
        return stack.routed.outage();
    }

    /** Where the local network announces this room, unless that is the address that was dialled. */
    @Override
    public Optional<String> findHostElsewhere() {
        return nearby.heard().filter(address -> !address.equals(hostAddress));
    }

    @Override
    public void setRoster(Set<Long> identities, boolean hosting) {
        this.hosting = hosting;
        inner.setRoster(identities, hosting);
    }

    @Override
    public void close() {
        nearby.close();
        stack.close();
    }

    private Room announcing(RoomConfig config, boolean isHost) {
        hosting = isHost;
        var announcer = new Announcer(stack.transport.address(), invite.room(), config.name, config.build);
        stack.everySecond(() -> {
            if (hosting) {
                announcer.announce();
            }
        });
        return this;
    }

    private static List<String> addressesOf(Stack stack) {
        InetSocketAddress bound = stack.transport.address();
        return Interfaces.addressesOf(bound.getAddress()).stream()
                .map(address -> Addresses.format(new InetSocketAddress(address, bound.getPort())))
                // A scope names an interface of this machine, and means nothing on another.
                .map(address -> address.replaceFirst("%[^]]*", ""))
                .toList();
    }

    private static InetAddress bindToReach(InetSocketAddress remote, RoomConfig config) {
        return remote.getAddress().isLoopbackAddress() ? remote.getAddress() : config.bindAddress();
    }

    private static String findOnLan(Invite invite, RoomConfig config) {
        try (var search = new LanSearch(config.bindAddress(), invite.room())) {
            return search.await();
        }
    }
}
