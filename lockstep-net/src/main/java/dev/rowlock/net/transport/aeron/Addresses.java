package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.TransportException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the address of a host as a player types it. */
final class Addresses {
    private static final int MAX_PORT = 65_535;
    private static final Pattern HOST_AND_PORT = Pattern.compile("(?<host>\\[[\\w:.%-]+]|[\\w.-]+):(?<port>\\d{1,5})");

    private Addresses() {}

    static InetSocketAddress resolve(String address) {
        Matcher parts = HOST_AND_PORT.matcher(address);
        if (!parts.matches()) {
            throw new TransportException(
                    "\"" + address + "\" is not an address; write HOST:PORT, with an IPv6 host in square brackets.");
        }
        int port = Integer.parseInt(parts.group("port"));
        if (port < 1 || port > MAX_PORT) {
            throw new TransportException("There is no port " + port + "; use one from 1 to " + MAX_PORT + ".");
        }
        InetAddress host = lookUp(parts.group("host"));
        if (host.isAnyLocalAddress() || host.isMulticastAddress()) {
            throw new TransportException(address + " does not name one machine; use the host's own address.");
        }
        return new InetSocketAddress(host, port);
    }

    private static InetAddress lookUp(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new TransportException("Cannot find the host " + host + "; check its spelling and your network.", e);
        }
    }
}
