package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.online.RoomConfig;
import java.net.InetAddress;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a peer or a relay opens its one UDP port. */
final class ListenOptions {
    private static final int MAX_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "This side's UDP port; 0 picks a free one (default: " + Addresses.DEFAULT_PORT
                    + " for a relay or a host without one, or else 0).")
    private @Nullable Integer port;

    @Option(
            names = "--bind",
            paramLabel = "ADDR",
            description = "The local address to listen on (default: " + RoomConfig.BIND_VARIABLE + ", or else all).")
    private @Nullable String bind;

    OptionalInt port() {
        return port == null ? OptionalInt.empty() : OptionalInt.of(Failure.requireRange("--port", port, 0, MAX_PORT));
    }

    InetAddress bind() {
        return RoomOptions.asUsage(() -> bind == null ? RoomConfig.defaultBind() : Addresses.lookUp(bind));
    }
}
