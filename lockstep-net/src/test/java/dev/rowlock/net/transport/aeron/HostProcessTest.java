package dev.rowlock.net.transport.aeron;

import static dev.rowlock.net.transport.aeron.Peer.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What only a host in a process of its own can show. */
class HostProcessTest {
    private Process host;
    private String address;

    @BeforeEach
    void startHost() throws IOException {
        host = ChildJvm.start(List.of("--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED"), EchoHost.class);
        address = host.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("127."))
                .findFirst()
                .orElseThrow();
    }

    @AfterEach
    void stopHost() throws Exception {
        host.getOutputStream().close();
        assertTrue(host.waitFor(20, TimeUnit.SECONDS));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("slow")
    void eachSideHasOneUdpSocketForAllItsConnections() throws IOException {
        try (var joiners = new Peer(AeronTransport.onLoopback())) {
            List<Integer> connections = new ArrayList<>();
            for (int i = 0; i < 7; i++) {
                connections.add(joiners.transport.connect(address));
            }
            for (int connection : connections) {
                assertEquals(connection, joiners.greet(connection, connection, joiners));
            }

            String loopback = "0100007F:";
            int port = Integer.parseInt(address.substring(address.indexOf(':') + 1));
            assertEquals(List.of(loopback + "%04X".formatted(port)), udpSocketsOf(host.pid()));
            List<String> dialled = udpSocketsOf(ProcessHandle.current().pid());
            assertEquals(1, dialled.size());
            assertTrue(dialled.stream().allMatch(local -> local.startsWith(loopback)), dialled::toString);
        }
    }

    @Test
    void aKilledDriversFolderIsClearedByTheNextButALiveOnesIsKept() throws InterruptedException {
        AeronTransport.onLoopback().close();
        assertEquals(1, Peer.directoriesOf(host.pid()).size());

        host.destroyForcibly().waitFor();
        AeronTransport.onLoopback().close();

        assertEquals(List.of(), Peer.directoriesOf(host.pid()));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @Tag("slow")
    void aConnectionOutlastsAFreezeLongerThanTheStartBarrier() throws Exception {
        try (var joiner = new Peer(AeronTransport.onLoopback())) {
            int toHost = joiner.transport.connect(address);
            joiner.greet(toHost, 1, joiner);

            signalHost("-STOP");
            Thread.sleep(35_000);
            signalHost("-CONT");

            await(() -> joiner.tell(toHost, 2, joiner));
        }
    }

    private void signalHost(String signal) throws Exception {
        assertEquals(
                0,
                new ProcessBuilder("sh", "-c", "kill " + signal + " " + host.pid())
                        .start()
                        .waitFor());
    }

    /** The local addresses of a process's UDP sockets, as the kernel lists them. */
    private static List<String> udpSocketsOf(long pid) throws IOException {
        var descriptors = new HashSet<String>();
        for (Path descriptor : Peer.list(Path.of("/proc/" + pid + "/fd"))) {
            if (Files.exists(descriptor)) {
                descriptors.add(Files.readSymbolicLink(descriptor).toString());
            }
        }
        var sockets = new ArrayList<String>();
        for (Path table : List.of(Path.of("/proc/net/udp"), Path.of("/proc/net/udp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] fields = line.trim().split("\\s+", -1);
                if (descriptors.contains("socket:[" + fields[9] + "]")) {
                    sockets.add(fields[1]);
                }
            }
        }
        return sockets;
    }

    /** Prints its address, then returns every packet until its standard input closes. */
    static final class EchoHost {
        public static void main(String[] arguments) throws InterruptedException {
            var reader = new Thread(new FutureTask<>(System.in::readAllBytes));
            reader.start();
            try (var transport = AeronTransport.listen(Peer.FREE_PORT)) {
                System.out.println(Peer.text(transport.address()));
                while (reader.isAlive()) {
                    transport.poll(System.nanoTime(), transport::send);
                    reader.join(1);
                }
            }
        }
    }
}
