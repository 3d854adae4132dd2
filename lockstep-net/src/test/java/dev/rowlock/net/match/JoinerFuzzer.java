package dev.rowlock.net.match;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.wire.sbe.FarewellEncoder;
import dev.rowlock.net.wire.sbe.StandingEncoder;
import java.util.List;
import org.agrona.concurrent.UnsafeBuffer;

/** Whatever a host and the other joiners say, a joiner plays on or ends in words. */
public final class JoinerFuzzer {
    private JoinerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        assertNotEquals(Ending.Reason.CRASHED, play(input).ending().reason());
    }

    static Heckler play(byte[] input) {
        return new Heckler(
                        (transport, config) -> Match.join(Heckler.GAME, transport, "host", Wiretap.withFaults(config)))
                .play(input);
    }

    /** After the second, the host quits while another joiner calls, so this one takes over. */
    public static List<byte[]> seeds() {
        var orphaned = new byte[StandingEncoder.BLOCK_LENGTH];
        new StandingEncoder()
                .wrap(new UnsafeBuffer(orphaned), 0)
                .plight((short) 2)
                .seat((short) 2);
        Script handover = Wiretap.ofMatch(true)
                .get(1)
                .script
                .add(FarewellEncoder.TEMPLATE_ID, new byte[3])
                .add(3 << Heckler.LINK_SHIFT | Heckler.STATUS, orphaned)
                .add(Heckler.WAIT, (byte) 50);
        return List.of(Wiretap.ofMatch(false).get(1).script.toBytes(), handover.toBytes());
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
