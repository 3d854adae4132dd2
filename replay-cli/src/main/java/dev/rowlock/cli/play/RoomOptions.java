package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a host or a joiner meets the others: its invite, its relay and its port. */
final class RoomOptions {
    @Option(
            names = "--invite",
            paramLabel = "CODE",
            description = "The ten letters that let a player in (default for a host: new ones).")
    private @Nullable String invite;

    @Option(names = "--relay", paramLabel = "ADDR", description = "Meet at this relay, so that nobody opens a port.")
    private @Nullable String relay;

    @Mixin
    final ListenOptions listen = new ListenOptions();

    private String savedRelay = "";
    private boolean takesAnyPort;

    /** Reads what the user typed, so that a mistake in it is wrong usage and not a network fault. */
    static <T> T asUsage(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (TransportException e) {
            throw Failure.usage(e);
        }
    }

    Optional<Invite> invite() {
        return Optional.ofNullable(invite).map(typed -> asUsage(() -> Invite.parse(typed)));
    }

    /** The menus' setting, which counts unless the option is given. Blank means none. */
    void setSavedRelay(String address) {
        savedRelay = address.strip();
    }

    /** For the menus, which have no field for a port. It counts unless the option is given. */
    void takeAnyPortIfNeedBe() {
        takesAnyPort = true;
    }

    Room open(Invite code, RoomConfig config, Consumer<String> notices) {
        try {
            return Room.open(code, config);
        } catch (TransportException e) {
            if (!takesAnyPort || listen.port().isPresent()) {
                throw e;
            }
            Room room = Room.open(code, config.port(0));
            notices.accept(
                    "UDP port " + Addresses.DEFAULT_PORT + " is taken, so this match is on the one in its invite.");
            return room;
        }
    }

    Optional<String> relay() {
        return Optional.ofNullable(relay).or(() -> Optional.of(savedRelay).filter(saved -> !saved.isEmpty()));
    }

    RoomConfig config(Supplier<IdentityProvider> identity) {
        RoomConfig config = new RoomConfig(identity).bind(listen.bind());
        listen.port().ifPresent(config::port);
        return relay().map(address -> asUsage(() -> config.relay(address))).orElse(config);
    }
}
