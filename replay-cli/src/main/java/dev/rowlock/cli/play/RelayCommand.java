package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.relay.RelayLimits;
import dev.rowlock.net.transport.relay.RelayServer;
import java.net.InetSocketAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a relay until it is stopped. */
@Command(description = "Pass packets between players who cannot reach each other.", abbreviateSynopsis = true)
public final class RelayCommand implements Subcommand {
    private static final RelayLimits USUAL = RelayLimits.DEFAULT;
    private static final int MOST = 10_000;

    @Option(names = "--max-rooms", paramLabel = "N", description = "Matches at once (default: ${DEFAULT-VALUE}).")
    private int rooms = USUAL.rooms();

    @Option(
            names = "--max-connections",
            paramLabel = "N",
            description = "Players at once, at 1.5 MiB of shared memory each (default: ${DEFAULT-VALUE}).")
    private int connections = USUAL.connections();

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Players from one IP address (default: ${DEFAULT-VALUE}).")
    private int connectionsPerAddress = USUAL.connectionsPerAddress();

    @Mixin
    private final ListenOptions listen = new ListenOptions();

    private final Output output;
    private final StopSignal stop;

    /** A command whose arguments are yet to be filled in. */
    public RelayCommand(Output output, StopSignal stop) {
        this.output = output;
        this.stop = stop;
    }

    @Override
    public void run() {
        stop.heed();
        var address = new InetSocketAddress(listen.bind(), listen.port().orElse(Addresses.DEFAULT_PORT));
        var limits = new RelayLimits(
                Failure.requireRange("--max-rooms", rooms, 1, MOST),
                USUAL.membersPerRoom(),
                Failure.requireRange("--max-connections", connections, 1, MOST),
                Failure.requireRange("--max-per-address", connectionsPerAddress, 1, MOST),
                USUAL.packetsPerSecond());
        try (var relay = new RelayServer(address, KeyPairIdentity.VERIFIER, limits)) {
            String where = address.getAddress().isAnyLocalAddress()
                    ? "on UDP port " + relay.address().getPort() + " of every interface"
                    : "at " + Addresses.format(relay.address());
            output.notice("Relaying " + where + ". Stop with Ctrl-C.");
            relay.runUntil(stop::isRaised);
            if (output.isJson()) {
                output.json().writeNumberProperty("packetsRelayed", relay.load().packetsRelayed());
            } else {
                output.line("Relayed " + relay.load().packetsRelayed() + " packets.");
            }
        }
    }
}
