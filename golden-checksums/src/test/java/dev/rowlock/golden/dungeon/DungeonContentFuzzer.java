package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.BotPlay.BUILT_IN;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.scene.Director;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Changes the dungeon's own content. Whatever the game then takes, for a new match or as a patch, must play and draw.
 *
 * <p>The first byte chooses the place, whether to patch, and the form of the rest: a file's number and its new text, or
 * edits of five bytes, each a value's number, an operation and its argument.
 */
public final class DungeonContentFuzzer {
    private static final int AS_PATCH = 4;
    private static final int AS_TEXT = 8;
    private static final int EDIT_BYTES = 5;
    private static final int MAX_EDITS = 8;
    private static final int ROWS = 200;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    private static final JsonNode FILES = JSON.readTree(BUILT_IN.toBytes());
    private static final List<JsonPointer> VALUES =
            pointersUnder(JsonPointer.empty()).toList();
    private static final List<String> FACTORS = List.of("0", "-1", "0.01", "0.1", "0.5", "2", "10", "100");

    private DungeonContentFuzzer() {}

    public static void fuzzerInitialize() {
        MidMatch.prepareAll();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length < 2) {
            return;
        }
        BotPlay.Place place = BotPlay.Place.of(input[0]);
        BotPlay play;
        try {
            Content content =
                    (input[0] & AS_TEXT) == 0 ? edited(ByteBuffer.wrap(input).position(1)) : retyped(input);
            if ((input[0] & AS_PATCH) == 0) {
                play = new BotPlay(place, content);
            } else {
                play = MidMatch.at(place);
                play.issue(play.simulation.patchCommand(content), Command.HOST);
            }
        } catch (ContentException refusal) {
            assertEquals(PlainText.of(refusal.getMessage()), refusal.getMessage());
            return;
        }
        Simulation<World> simulation = play.play(ROWS).simulation;
        Director director = Director.of(scene -> Hurried.GAME.presenter(simulation.world(), scene))
                .orElseThrow();
        director.follow(0);
        director.frame(simulation.tick(), 0, 0, simulation.events());
    }

    public static void main(String[] arguments) throws IOException {
        List<String> names = BUILT_IN.fileNames();
        var random = new Random(1);
        for (int i = 0; i < names.size(); i++) {
            String text = FILES.get(names.get(i)).toString();
            Files.writeString(
                    Path.of(arguments[0], names.get(i)), "" + (char) (AS_TEXT + i % AS_TEXT) + (char) i + text);
        }
        for (int i = 0; i < 2 * AS_TEXT; i++) {
            byte[] edit = new byte[1 + EDIT_BYTES];
            random.nextBytes(edit);
            edit[0] = (byte) (i % AS_TEXT);
            Files.write(Path.of(arguments[0], "edit " + i), edit);
        }
    }

    private static Content retyped(byte[] input) {
        List<String> names = BUILT_IN.fileNames();
        return BUILT_IN.with(
                names.get(Math.floorMod(input[1], names.size())), Arrays.copyOfRange(input, 2, input.length));
    }

    private static Content edited(ByteBuffer edits) {
        JsonNode files = FILES.deepCopy();
        for (int i = 0; i < MAX_EDITS && edits.remaining() >= EDIT_BYTES; i++) {
            JsonPointer at = VALUES.get(edits.getChar() % VALUES.size());
            edit(files, at, Byte.toUnsignedInt(edits.get()), edits.getChar());
        }
        return Content.fromBytes(JSON.writeValueAsBytes(files));
    }

    /** Removes a value, adds a copy of it, or changes it. */
    private static void edit(JsonNode files, JsonPointer at, int operation, int argument) {
        JsonNode value = files.at(at);
        if (value.isMissingNode()) {
            return;
        }
        JsonNode changed = operation % 8 < 2 ? value.deepCopy() : changed(at, value, operation % 2 == 0, argument);
        if (files.at(at.head()) instanceof ArrayNode list) {
            int index = at.last().getMatchingIndex();
            switch (operation % 8) {
                case 0 -> list.remove(index);
                case 1 -> list.add(changed);
                default -> list.set(index, changed);
            }
        } else if (files.at(at.head()) instanceof ObjectNode object) {
            String key = at.last().getMatchingProperty();
            switch (operation % 8) {
                case 0 -> object.remove(key);
                case 1 -> object.set(key + "Too", changed);
                default -> object.set(key, changed);
            }
        }
    }

    /** A borrowed value is one that the content has under the same key elsewhere, so it has a chance to load. */
    private static JsonNode changed(JsonPointer at, JsonNode value, boolean borrows, int argument) {
        if (borrows) {
            List<JsonPointer> alike = VALUES.stream()
                    .filter(other -> other.last().equals(at.last()))
                    .toList();
            return FILES.at(alike.get(argument % alike.size())).deepCopy();
        }
        JsonNodeFactory nodes = JSON.getNodeFactory();
        return switch (value.getNodeType()) {
            case NUMBER ->
                nodes.numberNode(value.decimalValue().multiply(new BigDecimal(FACTORS.get(argument % FACTORS.size()))));
            case BOOLEAN -> nodes.booleanNode(!value.booleanValue());
            case STRING -> nodes.stringNode("\u7adc ".repeat(argument % 2 * argument));
            case ARRAY -> nodes.arrayNode();
            default -> nodes.objectNode();
        };
    }

    private static Stream<JsonPointer> pointersUnder(JsonPointer parent) {
        JsonNode node = FILES.at(parent);
        Stream<JsonPointer> children = node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(parent::appendIndex)
                : node.propertyNames().stream().map(parent::appendProperty);
        return children.flatMap(child -> Stream.concat(Stream.of(child), pointersUnder(child)));
    }
}
