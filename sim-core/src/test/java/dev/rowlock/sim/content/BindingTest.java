package dev.rowlock.sim.content;

import static dev.rowlock.sim.content.ContentTest.file;
import static dev.rowlock.sim.content.ContentTest.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingTest {
    enum Hull {
        LIGHT,
        TWIN_KEEL
    }

    record Gun(@FixedPoint @Range(min = "0.1", max = "9.4") int speed) {}

    record Ship(int health, Hull hull, String name, boolean flies, List<Gun> guns, Optional<Gun> turret) {
        Ship {
            if (guns.isEmpty()) {
                throw new IllegalArgumentException("a ship needs a gun");
            }
        }
    }

    record Fleet(Map<String, Ship> ships) {}

    record Lookups(@FixedPoint Map<String, Integer> scales, Set<String> tags) {}

    sealed interface Shape {
        record Dot() implements Shape {}

        record OpenRing(@FixedPoint int gap, @FixedPoint int radius) implements Shape {}
    }

    record Drawing(List<Shape> shapes, @FixedPoint Map<Hull, Integer> scales) {}

    private static final String DRAWING = """
            {"shapes": [{"kind": "dot"}, {"kind": "openRing", "gap": 0.5, "radius": 2}], "scales": {"twinKeel": 1}}
            """;

    private static final String FLEET = """
            {"ships": {"ark":
                {"health": 60.0, "hull": "twinKeel", "name": "Ark", "flies": true, "guns": [{"speed": 2.5}]}}}
            """;

    @Test
    void aFileBindsToRecordsWithDecimalsInFixedPoint() {
        var ark = new Ship(60, Hull.TWIN_KEEL, "Ark", true, List.of(new Gun(0x28000)), Optional.empty());

        assertEquals(new Fleet(Map.of("ark", ark)), file(FLEET).read("a.json", Fleet.class));
    }

    @Test
    void mapsIterateInKeyOrderAndSetsAsWritten() {
        Lookups lookups = file("{\"scales\": {\"q\": 32767.99998, \"b\": -32768}, \"tags\": [\"z\", \"a\"]}")
                .read("a.json", Lookups.class);

        assertEquals(
                List.of(Integer.MIN_VALUE, Integer.MAX_VALUE),
                List.copyOf(lookups.scales().values()));
        assertEquals(List.of("z", "a"), List.copyOf(lookups.tags()));
    }

    @SuppressWarnings("ArrayRecordComponent")
    record WithArray(@FixedPoint int[] speeds) {}

    record WithRangedLong(@Range(min = "0", max = "9") long speeds) {}

    record WithBytes(List<Byte> speeds) {}

    record WithNumberKeys(Optional<Map<Integer, String>> speeds) {}

    @ParameterizedTest
    @ValueSource(classes = {WithArray.class, WithRangedLong.class, WithBytes.class, WithNumberKeys.class})
    void aComponentThatWouldBeMisreadIsTheGamesFault(Class<?> type) {
        String message = assertThrows(
                        IllegalArgumentException.class, () -> file("{}").read("a.json", type))
                .getMessage();

        assertTrue(message.contains(type.getSimpleName() + ".speeds must "), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "health"         | "helth"        | : there is no key "helth"; the nearest is "health".
            "health"         | "HEALTH"       | : there is no key "HEALTH"; the nearest is "health".
            "health"         | "z\\u001b":1,"health" | : there is no key "z?"; the nearest is "hull".
            "health"         | "turet":1,"health" | : there is no key "turet"; the nearest is "turret".
            "health": 60.0,  | ''             | : the key "health" is missing.
            "name": "Ark",   | ''             | : the key "name" is missing.
            "speed"          | "sped"         | .guns[0]: there is no key "sped"; the nearest is "speed".
            60.0             | 1.9            | .health: it must be a whole number from -2147483648 to 2147483647, not 1.9.
            60.0             | "60"           | .health: it must be a whole number from -2147483648 to 2147483647, without quotes.
            2.5              | 9.400001       | .guns[0].speed: it must be a number from 0.1 to 9.4, not 9.400001.
            2.5              | 0              | .guns[0].speed: it must be a number from 0.1 to 9.4, not 0.
            "twinKeel"       | "twinkel"      | .hull: there is no choice "twinkel"; the nearest is "twinKeel".
            "twinKeel"       | 1              | .hull: there is no choice "1"; the nearest is "light".
            "twinKeel"       | "1"            | .hull: there is no choice "1"; the nearest is "light".
            "twinKeel"       | []             | .hull: it must be one of "light", "twinKeel".
            "Ark"            | 7              | .name: it must be text in quotes.
            true             | "true"         | .flies: it must be true or false.
            true             | 1              | .flies: it must be true or false.
            [{"speed": 2.5}] | {"speed": 2.5} | .guns: it must be a list in [ ].
            [{"speed": 2.5}] | ""             | .guns: it must be a list in [ ].
            {"speed": 2.5}   | 2.5            | .guns[0]: it must be an object in { }.
            {"speed": 2.5}   | ""             | .guns[0]: it must be an object in { }.
            {"speed": 2.5}   | ''             | : a ship needs a gun.
            """)
    void aMistakeIsNamedWithItsPath(String right, String wrong, String message) {
        Content content = file(FLEET.replace(right, wrong));

        assertEquals("a.json at ships.ark" + message, refusal(() -> content.read("a.json", Fleet.class)));
    }

    @Test
    void theKindChoosesAmongTheRecordsOfASealedInterface() {
        List<Shape> shapes = List.of(new Shape.Dot(), new Shape.OpenRing(0x8000, 0x20000));

        assertEquals(
                new Drawing(shapes, Map.of(Hull.TWIN_KEEL, 0x10000)),
                file(DRAWING).read("a.json", Drawing.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "openRing"      | "openring"  | shapes[1]: there is no kind "openring"; the nearest is "openRing".
            {"kind": "dot"} | {}          | shapes[0]: it must be an object whose "kind" is one of "dot", "openRing".
            {"kind": "dot"} | "dot"       | shapes[0]: it must be an object whose "kind" is one of "dot", "openRing".
            {"kind": "dot"} | []          | shapes[0]: it must be an object whose "kind" is one of "dot", "openRing".
            "dot"           | "dot","a":1 | shapes[0]: there is no key "a".
            "radius"        | "radios"    | shapes[1]: there is no key "radios"; the nearest is "radius".
            "gap": 0.5,     | ''          | shapes[1]: the key "gap" is missing.
            "twinKeel"      | "twin"      | scales: there is no choice "twin"; the nearest is "twinKeel".
            """)
    void aMistakeInAKindOrAnEnumKeyIsNamed(String right, String wrong, String message) {
        Content content = file(DRAWING.replace(right, wrong));

        assertEquals("a.json at " + message, refusal(() -> content.read("a.json", Drawing.class)));
    }

    @Test
    void aMissingOrMisshapenFileIsNamed() {
        assertEquals(
                "b.json: the game needs this file, but the content lacks it.",
                refusal(() -> file(FLEET).read("b.json", Fleet.class)));
        assertEquals(
                "a.json: it must be an object in { }.", refusal(() -> file("[]").read("a.json", Fleet.class)));
        assertEquals(
                "a.json: the key \"ships\" is missing.",
                refusal(() -> file("{}").read("a.json", Fleet.class)));
    }

    @Test
    void twoSwappedLettersAreOneSlip() {
        assertEquals(Optional.of("bolt"), Spelling.nearest("blot", List.of("lob", "bolt")));
    }

    @Test
    void aGameCanReportABrokenReferenceWithTheNearestName() {
        assertEquals(
                "waves.json at waves[2].enemy: there is no enemy \"grnt\"; the nearest is \"grunt\".",
                ContentException.unknownName("waves.json", "waves[2].enemy", "enemy", "grnt", List.of("brute", "grunt"))
                        .getMessage());
    }
}
