package dev.rowlock.net.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource({
        "'', write HOST:PORT",
        ":4000, write HOST:PORT",
        "::1:4000, square brackets",
        "localhost:4000|mtu=64, write HOST:PORT",
        "localhost:99999999999, write HOST:PORT",
        "localhost:0, no port 0",
        "localhost:65536, no port 65536",
        "0.0.0.0:4000, does not name one machine",
        "224.0.0.1:4000, does not name one machine"
    })
    void aMalformedAddressSaysWhatIsWrong(String address, String advice) {
        String message = assertThrows(TransportException.class, () -> Addresses.resolve(address))
                .getMessage();

        assertTrue(message.contains(advice), message);
    }

    @Test
    void anUnknownHostIsNamed(@TempDir Path folder) throws IOException {
        // An empty hosts file stands in for the name service, so no query leaves the machine.
        Path hosts = Files.createFile(folder.resolve("hosts"));
        Process child = ChildJvm.start(List.of("-Djdk.net.hosts.file=" + hosts), LookUp.class);

        String output = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertTrue(output.contains("TransportException: Cannot find the host nowhere.invalid;"), output);
    }

    static final class LookUp {
        public static void main(String[] arguments) {
            Addresses.resolve("nowhere.invalid:4000");
        }
    }
}
