package dev.rowlock.net.transport;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Network addresses as a player types them: {@code name}, {@code 192.0.2.1:4000} or {@code [::1]:4000}. */
public final class Addresses {
    /** The UDP port of a host or relay whose address names none. */
    public static final int DEFAULT_PORT = 7695;

    private static final int MAX_PORT = 65_535;
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?<host>\\[[\\w:.%-]{2,64}]|[\\w.-]{1,253})(?::(?<port>\\d{1,5}))?");

    private Addresses() {}

    /**
     * Reads an address without looking its name up.
     *
     * @throws TransportException if it is malformed
     */
    public static InetSocketAddress parse(String address) {
        Matcher parts = HOST_AND_PORT.matcher(address);
        if (!parts.matches()) {
            throw new TransportException(
                    "\"" + address + "\" is not an address; write HOST:PORT, with an IPv6 host in square brackets.");
        }
        int port = parts.group("port") == null ? DEFAULT_PORT : Integer.parseInt(parts.group("port"));
        if (port < 1 || port > MAX_PORT) {
            throw new TransportException("There is no port " + port + "; use one from 1 to " + MAX_PORT + ".");
        }
        return InetSocketAddress.createUnresolved(parts.group("host"), port);
    }

    /**
     * Reads an address and looks its name up, which can block.
     *
     * @throws TransportException if it is malformed, unknown, or not that of one machine
     */
    public static InetSocketAddress resolve(String address) {
        InetSocketAddress parsed = parse(address);
        InetAddress host = lookUp(parsed.getHostString());
        if (host.isAnyLocalAddress() || host.isMulticastAddress()) {
            throw new TransportException(address + " does not name one machine; use the host's own address.");
        }
        return new InetSocketAddress(host, parsed.getPort());
    }

    /**
     * The address of a machine's name or literal.
     *
     * @throws TransportException if there is none
     */
    public static InetAddress lookUp(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new TransportException("Cannot find the host " + host + "; check its spelling and your network.", e);
        }
    }

    /** Writes a resolved address in numbers, so that reading it back needs no look-up. */
    public static String format(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + address.getPort();
    }
}
