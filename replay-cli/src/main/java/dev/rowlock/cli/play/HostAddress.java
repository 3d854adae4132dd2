package dev.rowlock.cli.play;

import java.net.Inet6Address;
import java.net.InetSocketAddress;

/** A host's address as players read and type it. */
final class HostAddress {
    static final int DEFAULT_PORT = 7695;
    static final int MAX_PORT = 65_535;

    private HostAddress() {}

    static String of(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    static String withPort(String typed) {
        boolean hasPort = typed.contains(":") && !typed.endsWith("]");
        return hasPort ? typed : typed + ":" + DEFAULT_PORT;
    }
}
