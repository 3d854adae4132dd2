package dev.rowlock.net.transport.lan;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.transport.Addresses;
import java.net.InetAddress;
import java.util.List;

/** A datagram is ignored, or lists a match in plain text at an address that can be dialled. */
public final class AnnouncementFuzzer {
    private AnnouncementFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Announcement.read(input, input.length, InetAddress.getLoopbackAddress()).ifPresent(match -> {
            assertPlain(match.toString());
            assertEquals("127.0.0.1", Addresses.parse(match.address()).getHostString());
        });
    }

    public static List<byte[]> seeds() {
        return List.of(Announcement.write(7695, "ABCDE", "Left \u26f5", "drift 1"));
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
