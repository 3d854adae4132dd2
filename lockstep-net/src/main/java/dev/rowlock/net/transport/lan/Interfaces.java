package dev.rowlock.net.transport.lan;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Which of this machine's networks a bound address is on. */
public final class Interfaces {
    private Interfaces() {}

    /** Where others can reach a socket that is bound to the address, likeliest first, and never none. */
    public static List<InetAddress> addressesOf(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return List.of(bound);
        }
        List<InetAddress> addresses = beyondLoopback(bound).stream()
                .map(InterfaceAddress::getAddress)
                .filter(address -> address instanceof Inet4Address || !address.isLinkLocalAddress())
                .sorted(Comparator.comparing(address -> !(address instanceof Inet4Address)))
                .toList();
        return addresses.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : addresses;
    }

    /** Where to send so that all on those networks hear. */
    static List<InetAddress> audienceOf(InetAddress bound) {
        if (bound.isLoopbackAddress()) {
            return List.of(bound);
        }
        return Stream.concat(
                        beyondLoopback(bound).stream().map(InterfaceAddress::getBroadcast),
                        Stream.of(InetAddress.getLoopbackAddress()).filter(loopback -> bound.isAnyLocalAddress()))
                .filter(Objects::nonNull)
                .filter(address -> !address.isAnyLocalAddress())
                .distinct()
                .toList();
    }

    private static List<InterfaceAddress> beyondLoopback(InetAddress bound) {
        var found = new ArrayList<InterfaceAddress>();
        try {
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp() && !network.isLoopback()) {
                    found.addAll(network.getInterfaceAddresses());
                }
            }
        } catch (SocketException e) {
            // A machine with no network at all has no addresses to list.
            return List.of();
        }
        found.removeIf(address -> !bound.isAnyLocalAddress() && !bound.equals(address.getAddress()));
        return found;
    }
}
