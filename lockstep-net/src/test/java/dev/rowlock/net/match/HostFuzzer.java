package dev.rowlock.net.match;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.fuzz.Fuzzing;
import java.util.List;

/** Whatever joiners say, the host plays on until it quits. */
public final class HostFuzzer {
    private HostFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        assertEquals(Ending.Reason.QUIT, play(input).ending().reason());
    }

    static Heckler play(byte[] input) {
        return new Heckler(
                        (transport, config) -> Match.host(Heckler.GAME, Wiretap.SETUP, transport, config.startWith(1)))
                .play(input);
    }

    public static List<byte[]> seeds() {
        return List.of(
                Wiretap.ofMatch(false).get(0).script.toBytes(),
                Wiretap.ofMatch(true).get(0).script.toBytes());
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
