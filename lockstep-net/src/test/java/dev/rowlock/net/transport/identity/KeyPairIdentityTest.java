package dev.rowlock.net.transport.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.ChildJvm;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class KeyPairIdentityTest {
    @TempDir
    Path folder;

    @Test
    void eachHolderIsAnotherPlayerAndOneThatComesBackIsTheSame() throws IOException {
        long first;
        try (var one = KeyPairIdentity.lockFirstFree(folder);
                var two = KeyPairIdentity.lockFirstFree(folder)) {
            first = one.identity();
            long inAnotherProcess = identityOfAnotherProcess();
            assertNotEquals(first, two.identity());
            assertNotEquals(first, inAnotherProcess);
            assertNotEquals(two.identity(), inAnotherProcess);
        }

        try (var again = KeyPairIdentity.lockFirstFree(folder)) {
            assertEquals(first, again.identity());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsUserCanReadAKey() throws IOException {
        KeyPairIdentity.lockFirstFree(folder).close();

        assertEquals(
                "rw-------",
                PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("player-1.key"))));
    }

    @Test
    void aDamagedKeyIsNamedAndKept() throws IOException {
        Path key = Files.writeString(folder.resolve("player-1.key"), "short");

        var refusal = assertThrows(TransportException.class, () -> KeyPairIdentity.lockFirstFree(folder));

        assertTrue(refusal.getMessage().contains("player-1.key is damaged"), refusal.getMessage());
        assertEquals("short", Files.readString(key));
    }

    @Test
    void aTicketIsGoodForOneChallengeAndNoBitOfItCanChange() {
        KeyPairIdentity player = KeyPairIdentity.temporary();
        byte[] challenge = {1};
        byte[] ticket = player.ticketFor(challenge);

        assertEquals(player.identity(), KeyPairIdentity.VERIFIER.verify(ticket, challenge));
        assertEquals(Transport.ANONYMOUS, player.verify(ticket, new byte[] {2}));
        assertEquals(Transport.ANONYMOUS, player.verify(new byte[0], challenge));
        for (int i = 0; i < ticket.length; i++) {
            byte[] altered = ticket.clone();
            altered[i] ^= 1;
            assertEquals(Transport.ANONYMOUS, player.verify(altered, challenge));
        }
    }

    private long identityOfAnotherProcess() throws IOException {
        Process child = ChildJvm.start(List.of("-Dfolder=" + folder), PrintIdentity.class);
        List<String> lines = child.inputReader(UTF_8).lines().toList();
        return Long.parseLong(lines.get(lines.size() - 1));
    }

    static final class PrintIdentity {
        public static void main(String[] arguments) {
            System.out.println(KeyPairIdentity.lockFirstFree(Path.of(System.getProperty("folder")))
                    .identity());
        }
    }
}
