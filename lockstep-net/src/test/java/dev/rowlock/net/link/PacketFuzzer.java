package dev.rowlock.net.link;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Puppet;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import java.util.List;
import org.agrona.concurrent.UnsafeBuffer;

/** Any packets leave a link able to send, and its stream yields messages or is found malformed. */
public final class PacketFuzzer {
    private PacketFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        var clock = new AwakeClock();
        var link = new Link(new Puppet(0, (connection, packet, offset, length) -> {}), 0, clock, 4096);
        long nowNanos = 0;
        for (Step step : Script.parse(input)) {
            link.write(0, filler(step.code() * 16));
            link.receive(new UnsafeBuffer(step.body()), 0, step.body().length);
            nowNanos += step.code() * 2_000_000L;
            clock.advanceTo(nowNanos);
            link.flush();
            try {
                while (link.inbox().hasMessage()) {
                    assertTrue(link.inbox().body().remaining() <= Link.MAX_MESSAGE_BYTES);
                    link.inbox().remove();
                }
            } catch (MalformedException e) {
                return;
            }
            assertTrue(link.lossPercent() >= 0 && link.lossPercent() <= 100);
        }
    }

    public static List<byte[]> seeds() {
        var script = new Script();
        var sent = new Puppet(
                0, (connection, packet, offset, length) -> script.add(100, Fields.copy(packet, offset, length)));
        var link = new Link(sent, 0, new AwakeClock(), 4096);
        for (int bytes : new int[] {3, 40, 1100}) {
            link.write(1, filler(bytes));
            link.flush();
        }
        return List.of(script.toBytes());
    }

    private static ByteWriter filler(int bytes) {
        var message = new ByteWriter(bytes + 1);
        message.advance(bytes);
        return message;
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
