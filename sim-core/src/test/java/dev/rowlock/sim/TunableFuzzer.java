package dev.rowlock.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Takes its input for what a host types as a tunable's name, and as the value of one of each kind. */
public final class TunableFuzzer {
    private static final Tunables TUNABLES = new Tunables(new State(0));

    static {
        TUNABLES.declare("rain", Tunable.Kind.SWITCH, 0, 1, 0);
        TUNABLES.declare("clouds", Tunable.Kind.INTEGER, Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
        TUNABLES.declare("wind", Tunable.Kind.FIXED, Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
        TUNABLES.declare("mist", Tunable.Kind.FIXED, -1, Fixed.ONE / 3, 0);
    }

    private TunableFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        attempt(() -> assertEquals(text, TUNABLES.named(text).name()));
        for (Tunable tunable : TUNABLES.all()) {
            attempt(() -> {
                int value = tunable.parse(text);
                assertTrue(tunable.allows(value));
                assertEquals(value, assertDoesNotThrow(() -> tunable.parse(tunable.format(value))));
            });
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (String text : List.of("rain", "Off", "-2147483648", "32767.99998", ".3")) {
            Files.writeString(Path.of(arguments[0], "text " + text), text);
        }
    }

    private static void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (IllegalArgumentException refusal) {
            assertTrue(refusal.getMessage().matches("(?s)The(re is no)? tunable .*"), refusal.getMessage());
            assertEquals(PlainText.of(refusal.getMessage()), refusal.getMessage());
        }
    }
}
