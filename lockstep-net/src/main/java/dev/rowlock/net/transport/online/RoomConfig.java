package dev.rowlock.net.transport.online;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** How a {@link Room} meets the network. Only who the player is has no default. */
public final class RoomConfig {
    /** The environment variable that replaces the default for {@link #bind}. */
    public static final String BIND_VARIABLE = "ROWLOCK_BIND";

    /** Where in the data folder the player keys are kept. */
    public static final String KEY_FOLDER = "identity";

    private static final String EVERY_INTERFACE = "0.0.0.0";

    final Supplier<? extends IdentityProvider> identity;
    Optional<InetAddress> bind = Optional.empty();
    OptionalInt port = OptionalInt.empty();
    Optional<String> relay = Optional.empty();
    String name = "";
    String build = "";

    /** Plays as a key pair that is kept under the folder. */
    public RoomConfig(Path dataFolder) {
        this(() -> KeyPairIdentity.lockFirstFree(dataFolder.resolve(KEY_FOLDER)));
    }

    /** Plays as whoever the provider says. Each room gets one, and closes it. */
    public RoomConfig(Supplier<? extends IdentityProvider> identity) {
        this.identity = identity;
    }

    /**
     * Where to listen unless told otherwise: at {@value #BIND_VARIABLE} if that is set, or else on every interface.
     *
     * @throws TransportException if the variable names no address
     */
    public static InetAddress defaultBind() {
        return Addresses.lookUp(Objects.requireNonNullElse(System.getenv(BIND_VARIABLE), EVERY_INTERFACE));
    }

    /** The local address on which to listen, announce and look for matches. A peer that dials loopback stays there. */
    public RoomConfig bind(InetAddress address) {
        bind = Optional.of(address);
        return this;
    }

    /** The UDP port, or 0 for a free one. A host without a relay defaults to {@link Addresses#DEFAULT_PORT}, and others to 0. */
    public RoomConfig port(int port) {
        this.port = OptionalInt.of(port);
        return this;
    }

    /**
     * The relay at which to host, or to look for an invite that has no address.
     *
     * @throws TransportException if the address is malformed
     */
    public RoomConfig relay(String address) {
        Addresses.parse(address);
        relay = Optional.of(address);
        return this;
    }

    /** What the local network is told while this peer hosts: a name for the list, and what a joiner must run. */
    public RoomConfig announceAs(String name, String build) {
        this.name = name;
        this.build = build;
        return this;
    }

    InetAddress bindAddress() {
        return bind.orElseGet(RoomConfig::defaultBind);
    }
}
