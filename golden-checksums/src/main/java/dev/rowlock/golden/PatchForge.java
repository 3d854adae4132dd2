package dev.rowlock.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Command;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Makes up content patches, by halving and doubling some of the content's numbers. */
final class PatchForge {
    /** Canonical JSON has no spaces, so this is a number, or else harmless text in a string. */
    private static final Pattern NUMBER = Pattern.compile("(?<=[:,\\[])-?\\d+(\\.\\d+)?(?=[,\\]}])");

    private static final int MAX_CHANGED = 32;
    private static final int ATTEMPTS = 12;
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private PatchForge() {}

    /** A patch that the game takes, if one is found. Each refusal halves how many numbers are changed. */
    static Optional<Command> next(Simulation<?> simulation, SplittableRandom random) {
        String json = new String(simulation.content().toBytes(), UTF_8);
        int numbers = (int) NUMBER.matcher(json).results().count();
        for (int attempt = 0; numbers > 0 && attempt < ATTEMPTS; attempt++) {
            var chosen = new BitSet();
            random.ints(Math.max(1, MAX_CHANGED >> attempt), 0, numbers).forEach(chosen::set);
            var index = new AtomicInteger();
            String changed = NUMBER.matcher(json)
                    .replaceAll(number -> chosen.get(index.getAndIncrement()) ? nudge(number.group(), random) : "$0");
            Optional<Command> patch = tryPatch(simulation, changed);
            if (patch.isPresent()) {
                return patch;
            }
        }
        return Optional.empty();
    }

    private static Optional<Command> tryPatch(Simulation<?> simulation, String json) {
        try {
            return Optional.of(simulation.patchCommand(Content.fromBytes(json.getBytes(UTF_8))));
        } catch (ContentException refused) {
            return Optional.empty();
        }
    }

    // A whole number stays whole.
    private static String nudge(String number, SplittableRandom random) {
        var value = new BigDecimal(number);
        return (random.nextBoolean() ? value.multiply(TWO) : value.divide(TWO, RoundingMode.DOWN)).toPlainString();
    }
}
