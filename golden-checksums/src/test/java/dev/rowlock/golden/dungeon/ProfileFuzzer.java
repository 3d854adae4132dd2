package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Takes its input for a character's parts, as JSON. One that is read must play, and be read again once saved. */
public final class ProfileFuzzer {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_LONG_FOR_INTS)
            .build();
    private static final int ROWS = 20;

    private ProfileFuzzer() {}

    public static void fuzzerInitialize() {
        MidMatch.prepareAll();
    }

    public static void fuzzerTestOneInput(byte[] input) throws ProfileException {
        BotPlay play = MidMatch.at(BotPlay.Place.HUB);
        Profile profile = Hurried.GAME.profile(play.simulation.world()).orElseThrow();
        Profile.Reading reading;
        try {
            Map<String, Object> parts = JSON.readValue(input, new TypeReference<>() {});
            reading = profile.read(new ProfileDocument(7, 0, false, parts == null ? Map.of() : parts, List.of()), 1);
        } catch (JacksonException | ProfileException refusal) {
            return;
        }
        play.issue(profile.entry(reading.sheet()), 0);
        play.play(ROWS);
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(0, sheet), "It was read, but did not enter");
        profile.read(reading.document().with(sheet), 2);
    }

    public static void main(String[] arguments) throws IOException, ProfileException {
        BotPlay play = MidMatch.at(BotPlay.Place.HUB);
        Profile profile = Hurried.GAME.profile(play.simulation.world()).orElseThrow();
        Profile.Reading newborn = profile.read(ProfileDocument.newborn(7), 1);
        play.issue(profile.entry(newborn.sheet()), 0);
        Sheet sheet = profile.newSheet();
        profile.capture(0, sheet);
        Files.write(
                Path.of(arguments[0], "new"),
                JSON.writeValueAsBytes(newborn.document().with(sheet).parts()));
        for (var part : CharacterOverTheNetworkTest.EARNED.entrySet()) {
            Files.write(
                    Path.of(arguments[0], part.getKey()),
                    JSON.writeValueAsBytes(Map.of(part.getKey(), part.getValue())));
        }
        Files.write(Path.of(arguments[0], "earned"), JSON.writeValueAsBytes(CharacterOverTheNetworkTest.EARNED));
    }
}
