package dev.rowlock.net.transport.identity;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A key file is a player or is refused, and is never overwritten; the same bytes as a ticket prove nobody. */
public final class IdentityFuzzer {

    private static final Path FOLDER = Fuzzing.scratchFolder();
    private static final byte[] CHALLENGE = {1};

    private IdentityFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        assertEquals(Transport.ANONYMOUS, KeyPairIdentity.VERIFIER.verify(input, CHALLENGE));
        Path file = FOLDER.resolve("player-1.key");
        Files.deleteIfExists(file);
        Files.write(file, input);
        try (var player = KeyPairIdentity.lockFirstFree(FOLDER)) {
            assertEquals(player.identity(), player.verify(player.ticketFor(CHALLENGE), CHALLENGE));
        } catch (TransportException e) {
            assertTrue(e.getMessage().contains("is damaged"), e.getMessage());
        }
        if (input.length > 0) {
            assertArrayEquals(input, Files.readAllBytes(file));
        }
    }

    public static List<byte[]> seeds() {
        return List.of(new byte[32], KeyPairIdentity.temporary().ticketFor(new byte[] {2}));
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
