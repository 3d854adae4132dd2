package dev.rowlock.net.transport.relay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Puppet;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.wire.Fields;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.agrona.concurrent.UnsafeBuffer;

/** Whatever members send, a relay keeps to its limits, and holds nothing once they are silent. */
public final class RelayFuzzer {

    private static final RelayLimits LIMITS = new RelayLimits(2, 2, 6, 2, 4);
    private static final int CONNECTIONS = 16;
    private static final int ADD_NONCE = 1 << 4;
    private static final int WAIT_SHIFT = 5;

    private RelayFuzzer() {}

    /** A step's code holds the connection, whether to append its nonce, and the quarter seconds that pass. */
    public static void fuzzerTestOneInput(byte[] input) {
        var nonces = new byte[CONNECTIONS][0];
        var puppet = new Puppet(0, (connection, packet, offset, length) -> {
            if (packet.getByte(offset) == Wire.CHALLENGE) {
                nonces[connection] = Fields.copy(packet, offset + 2, Wire.NONCE_BYTES);
            }
        });
        var relay = new Relay(puppet, new ClaimedIdentity(0), LIMITS);
        long nowNanos = 0;
        for (Step step : Script.parse(input)) {
            int connection = step.code() % CONNECTIONS;
            byte[] nonce = step.has(ADD_NONCE) ? nonces[connection] : new byte[0];
            puppet.arrive(
                    connection,
                    ByteBuffer.allocate(step.body().length + nonce.length)
                            .put(step.body())
                            .put(nonce)
                            .array());
            nowNanos += (step.code() >> WAIT_SHIFT) * 250_000_000L;
            relay.poll(nowNanos);
            assertTrue(relay.load().rooms() <= LIMITS.rooms());
        }
        relay.poll(nowNanos + Duration.ofMinutes(1).toNanos());
        assertEquals(0, relay.load().rooms() + relay.load().connections());
    }

    public static List<byte[]> seeds() {
        var script = new Script();
        for (int member = 0; member < 3; member++) {
            ByteBuffer entry = new Entry(member + 1, 0, "ABCDE", member == 0, Set.of(1L, 2L))
                    .sign(new ClaimedIdentity(member + 1), new byte[0]);
            script.add(member, Wire.PING).add(member, Fields.copy(new UnsafeBuffer(entry), 0, entry.position()));
        }
        script.add(1, Arrays.copyOf(new byte[] {Wire.CALL}, 16)).add(0, Wire.BACK, (byte) 1, (byte) 0, (byte) 0);
        return List.of(script.add(ADD_NONCE, Wire.LEAVE).toBytes());
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
