package dev.rowlock.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

class HostAddressTest {
    @Test
    void onlyAnAddressWithNoPortGetsTheDefault() {
        assertEquals("localhost:7695", HostAddress.withPort("localhost"));
        assertEquals("[::1]:7695", HostAddress.withPort("[::1]"));
        assertEquals("localhost:9", HostAddress.withPort("localhost:9"));
        assertEquals("[::1]:9", HostAddress.withPort("[::1]:9"));
    }

    @Test
    void aHostPrintsItsAddressAsJoinersTypeIt() {
        assertEquals("127.0.0.1:9", HostAddress.of(portNineOf("127.0.0.1")));
        assertEquals("[0:0:0:0:0:0:0:1]:9", HostAddress.of(portNineOf("::1")));
    }

    private static InetSocketAddress portNineOf(String host) {
        return new InetSocketAddress(host, 9);
    }
}
