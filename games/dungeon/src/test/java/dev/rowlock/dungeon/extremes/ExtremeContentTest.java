package dev.rowlock.dungeon.extremes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Effort;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Plays content whose numbers sit at the ends of their ranges. Assertions are on, so any overflow throws. By default
 * it tries the maxima and the minima; {@code -Dslow} adds some mixes, and {@code -Dextremes.mixes=200} more.
 */
class ExtremeContentTest {
    private static final int[] PERCENT_AT_MAXIMUM = {100, 0, 50, 80, 20, 50};

    /** Two more cards drive every stat to a bound. */
    private static final Content BASE = new Edit(Sandbox.BUILT_IN)
            .set("upgrades.json", "/upgrades/adder", cardThatCan("add"))
            .set("upgrades.json", "/upgrades/multiplier", cardThatCan("multiply"))
            .content();

    private static final List<Turn> LEAST = Turn.allTo("minimum", BASE);
    private static final List<Turn> GREATEST = Turn.allTo("maximum", BASE);

    /** Numbers that rules tie to others. Finding the few of them that may be turned takes most of a full run. */
    private static final Pattern MOSTLY_REFUSED = Pattern.compile(
            "/experienceForLevels/|/thresholds/|/(column|row|portal|targets)$|^/enemies.json/enemies/\\w+/radius$");

    /** Found once for each end that is used, since most refusals are of one turn whatever the others. */
    private static final IdentityHashMap<List<Turn>, Set<Turn>> ALLOWED = new IdentityHashMap<>();

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("extremes.mixes", Effort.of(2, PERCENT_AT_MAXIMUM.length)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noMixOfExtremesThatLoadsOverflowsOrCrashesATickInAnyMode(int seed) {
        var random = new Random(seed);
        int percent = PERCENT_AT_MAXIMUM[seed % PERCENT_AT_MAXIMUM.length];
        List<Turn> mix = accepted(IntStream.range(0, LEAST.size())
                .mapToObj(i -> allowedTurn(random.nextInt(100) < percent ? GREATEST : LEAST, i))
                .flatMap(Optional::stream)
                .toList());
        assertTrue(mix.size() > LEAST.size() * 0.9, mix.size() + " of " + LEAST.size() + " numbers were turned");

        for (String mode : Mode.OPTION.choices()) {
            failureOf(mix, mode, seed).ifPresent(failure -> {
                List<Turn> cause = fewestThatFail(mix, mode, seed);
                throw new AssertionError(
                        "In " + mode + " with " + cause,
                        failureOf(cause, mode, seed).orElse(failure));
            });
        }
    }

    @Test
    void everyNumberHasARangeOfItsOwn() {
        assertTrue(LEAST.size() > 1000);
        Turn.SCHEMAS.forEach((file, schema) -> {
            for (JsonNode number : schema.findParents("minimum")) {
                assertTrue(number.get("minimum").asDouble() > Short.MIN_VALUE, file + " has a number with no range");
            }
        });
    }

    private static Optional<Turn> allowedTurn(List<Turn> end, int number) {
        Set<Turn> allowed = ALLOWED.computeIfAbsent(
                end,
                turns -> Set.copyOf(accepted(
                        turns.stream().filter(ExtremeContentTest::isWorthTrying).toList())));
        return Optional.of(end.get(number)).filter(allowed::contains);
    }

    private static boolean isWorthTrying(Turn turn) {
        return Effort.isFull() || !MOSTLY_REFUSED.matcher(turn.pointer()).find();
    }

    private static List<Turn> accepted(List<Turn> turns) {
        var kept = new ArrayList<Turn>();
        keepAccepted(turns, kept);
        return kept;
    }

    /** Splits whatever the game's rules across numbers refuse, until only single turns are left out. */
    private static void keepAccepted(List<Turn> turns, List<Turn> kept) {
        try {
            Content content =
                    Turn.apply(Stream.concat(kept.stream(), turns.stream()).toList(), BASE);
            for (String mode : Mode.OPTION.choices()) {
                var unused = new Simulation<>(
                        Sandbox.GAME,
                        Setup.of(Sandbox.GAME, 0).withOption("mode", mode).withContent(content));
            }
            kept.addAll(turns);
        } catch (ContentException refusal) {
            if (turns.size() > 1) {
                split(turns, refusal).forEach(part -> keepAccepted(part, kept));
            }
        }
    }

    /** Sets apart the turns at the place that a refusal names, or else halves them. */
    private static List<List<Turn>> split(List<Turn> turns, ContentException refusal) {
        Map<Boolean, List<Turn>> byBlame =
                turns.stream().collect(Collectors.partitioningBy(turn -> turn.isBlamedBy(refusal)));
        return byBlame.containsValue(List.of())
                ? List.of(turns.subList(0, turns.size() / 2), turns.subList(turns.size() / 2, turns.size()))
                : List.of(byBlame.get(false), byBlame.get(true));
    }

    private static Optional<Throwable> failureOf(List<Turn> turns, String mode, int seed) {
        try {
            Parade.play(Turn.apply(turns, BASE), mode, seed);
            return Optional.empty();
        } catch (ContentException refusedAtLoad) {
            return Optional.empty();
        } catch (RuntimeException | AssertionError failure) {
            return Optional.of(failure);
        }
    }

    private static List<Turn> fewestThatFail(List<Turn> turns, String mode, int seed) {
        List<Turn> failing = turns;
        for (int size = turns.size() / 2; size > 0; size /= 2) {
            for (int end = failing.size(); end > 0; end -= size) {
                var fewer = new ArrayList<>(failing);
                fewer.subList(Math.max(0, end - size), end).clear();
                failing = failureOf(fewer, mode, seed).isPresent() ? fewer : failing;
            }
        }
        return failing;
    }

    private static String cardThatCan(String change) {
        String stats = Arrays.stream(Stat.values())
                .map(stat -> Pattern.compile("_(.)")
                        .matcher(stat.name().toLowerCase(Locale.ROOT))
                        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)))
                .collect(Collectors.joining("': 1, '", "{'", "': 1}"));
        return "{'weight': 1, 'botRating': 1, '" + change + "': " + stats + "}";
    }
}
