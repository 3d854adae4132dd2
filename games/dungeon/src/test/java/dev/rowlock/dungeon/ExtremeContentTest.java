package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Plays content whose numbers sit at the ends of their ranges. Assertions are on, so any overflow throws. */
class ExtremeContentTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final Pattern RANGE = Pattern.compile("from (\\S+) to (\\S+), not");

    /** Every stat is driven to a bound by cards that are always on offer, and every level comes at once. */
    private static final Content BASE = new Edit(Sandbox.BUILT_IN)
            .set("upgrades.json", "/upgrades", "{'a': %1$s, 'b': %1$s, 'c': %1$s}".formatted(cardWithEveryStat()))
            .set(
                    "pilot.json",
                    "/experienceForLevels",
                    IntStream.rangeClosed(1, 49).boxed().toList().toString())
            .set("survival.json", "/waves", "[{'enemiesPerSecond': 1, 'enemies': {'drone': 1, 'warden': 1}}]")
            .set("survival.json", "/bosses/order", "['warden']")
            .content();

    private static final List<Knob> KNOBS = findKnobs();

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 100", "1, 20", "2, 50", "3, 50", "4, 50", "5, 50", "6, 80", "7, 80", "8, 90"})
    void noMixOfExtremesOverflowsOrCrashesATick(long seed, int percentAtMaximum) {
        var random = new Random(seed);
        JsonNode files = JSON.readTree(BASE.toBytes());
        for (Knob knob : KNOBS) {
            knob.turn(files, random.nextInt(100) < percentAtMaximum ? knob.max() : knob.min());
        }
        var match = new BotMatch(Content.fromBytes(JSON.writeValueAsBytes(files)), seed, 2);
        World world = match.world;
        // Far into a run, so that bosses are due, and with all the cards that a pilot can hold.
        world.run().ticks.set(Integer.MAX_VALUE / 2);
        world.pilots().level[0] = 50;
        world.enemies().spawn(0, world.pilots().x[0], world.pilots().y[0], Fixed.of(100));

        for (int row = 0; row < 300; row++) {
            match.step();
            assertTrue(
                    Arrays.stream(world.enemies().hp, 0, world.enemies().size()).allMatch(hp -> hp > 0));
            assertTrue(world.pilots().hp[0] >= 0
                    && world.pilots().hp[0] <= world.pilots().maxHp(0));
        }

        assertTrue(match.simulation.tick() > 100);
    }

    @Test
    void everyNumberHasARangeOfItsOwn() {
        assertTrue(KNOBS.size() > 200);
        for (Knob knob : KNOBS) {
            assertTrue(knob.min().intValue() > Short.MIN_VALUE, knob + " has only the range of its type");
        }
    }

    private static String cardWithEveryStat() {
        String stats = "{'damage': 1, 'health': 1, 'fireRate': 1, 'moveSpeed': 1, 'shotSpeed': 1, 'shots': 1,"
                + " 'pellets': 1, 'splits': 1, 'poison': 1, 'leech': 1}";
        return "{'weight': 1, 'botRating': 1, 'add': " + stats + ", 'multiply': " + stats + "}";
    }

    private static List<Knob> findKnobs() {
        var knobs = new ArrayList<Knob>();
        collect(JSON.readTree(BASE.toBytes()), "", knobs);
        return knobs;
    }

    private static void collect(JsonNode node, String pointer, List<Knob> knobs) {
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(node.get(i), pointer + "/" + i, knobs);
        }
        for (String key : node.propertyNames()) {
            if (node.get(key).isNumber()) {
                knobs.add(probe(pointer, key));
            } else {
                collect(node.get(key), pointer + "/" + key, knobs);
            }
        }
    }

    /** Learns a number's range from the message that refuses a huge value. */
    private static Knob probe(String owner, String key) {
        String[] fileAndPointer = (owner + "/" + key).substring(1).split("(?=/)", 2);
        Content huge = new Edit(BASE)
                .set(fileAndPointer[0], fileAndPointer[1], "9000000000")
                .content();
        String message = assertThrows(ContentException.class, () -> Sandbox.simulation(huge, 1))
                .getMessage();
        Matcher range = RANGE.matcher(message);
        assertTrue(range.find(), message);
        return new Knob(owner, key, new BigDecimal(range.group(1)), new BigDecimal(range.group(2)));
    }

    private record Knob(String owner, String key, BigDecimal min, BigDecimal max) {
        void turn(JsonNode files, BigDecimal value) {
            ((ObjectNode) files.at(owner)).put(key, value);
        }
    }
}
