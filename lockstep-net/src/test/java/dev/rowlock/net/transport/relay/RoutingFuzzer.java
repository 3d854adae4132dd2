package dev.rowlock.net.transport.relay;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Puppet;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.transport.Transport;
import java.util.Arrays;
import java.util.List;

/** Whatever a relay or a direct caller sends, a peer is handed whole packets and only our own words. */
public final class RoutingFuzzer {

    private static final int CONNECTIONS = 8;
    private static final int DIAL = 1 << 3;
    private static final int HANG_UP = 1 << 4;
    private static final int WAIT_SHIFT = 5;

    private RoutingFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        var puppet = new Puppet(0, (connection, packet, offset, length) -> {});
        var routed = new RoutedTransport(puppet, "ABCDE", new ClaimedIdentity(1));
        int dialled = routed.connect("relay");
        long nowNanos = 0;
        for (Step step : Script.parse(input)) {
            if (step.has(DIAL)) {
                dialled = routed.connect(step.has(HANG_UP) ? "0000000000000002@relay" : "relay");
            }
            puppet.arrive(step.code() % CONNECTIONS, step.body());
            nowNanos += (step.code() >> WAIT_SHIFT) * 500_000_000L;
            routed.poll(nowNanos, (connection, packet, offset, length) -> {
                packet.boundsCheck(offset, length);
                routed.addressOf(connection).ifPresent(Fuzzing::assertPlain);
                routed.send(connection, packet, offset, Math.min(length, Transport.MAX_PACKET_BYTES));
                if (step.has(HANG_UP)) {
                    routed.disconnect(connection);
                }
            });
            routed.refusal(dialled)
                    .ifPresent(words -> assertTrue(
                            Arrays.stream(Refusal.values()).anyMatch(refusal -> refusal.words.equals(words))));
        }
        routed.close();
    }

    public static List<byte[]> seeds() {
        return List.of(new Script()
                .add(0, Arrays.copyOf(new byte[] {Wire.CHALLENGE, Wire.VERSION}, Wire.CHALLENGE_BYTES))
                .add(0, Arrays.copyOf(new byte[] {Wire.ADMITTED}, 5))
                .add(0, Arrays.copyOf(new byte[] {Wire.CALL}, 16))
                .add(0, Arrays.copyOf(new byte[] {Wire.REFUSED, 2}, Wire.CHALLENGE_BYTES))
                .add(1, Wire.DIRECT, (byte) 1)
                .toBytes());
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
