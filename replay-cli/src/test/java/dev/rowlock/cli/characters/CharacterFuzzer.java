package dev.rowlock.cli.characters;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.cli.session.Directors;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Any bytes are refused in a sentence, or are a character that can be saved, enter the dungeon and be saved again. */
public final class CharacterFuzzer {
    private static final Path FILE = Path.of("Ann.json");
    private static final Game<?> GAME = new GameLibrary().load("dungeon");
    private static final Setup SETUP = Setup.of(GAME, 1).withOption("mode", "delve");
    private static final Profile PROFILE = profileOf(new Simulation<>(GAME, SETUP));
    private static final int TICKS = 6;

    private CharacterFuzzer() {}

    public static void main(String[] args) throws IOException {
        Files.write(Path.of(args[0], "sample.json"), sample());
        Files.write(Path.of(args[0], "newborn.json"), new Saved(ProfileDocument.newborn(1), 0).toBytes(FILE));
    }

    /** Loads the game, so that the first input is not taken for a hang. */
    public static void fuzzerInitialize() throws IOException, ProfileException {
        fuzzerTestOneInput(sample());
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws ProfileException {
        Profile.Reading reading;
        byte[] saved;
        try {
            reading = PROFILE.read(Saved.parse(FILE, bytes).document(), 1);
            saved = new Saved(reading.document(), 0).toBytes(FILE);
        } catch (Failure | ProfileException refused) {
            return;
        }
        assertArrayEquals(saved, Saved.parse(FILE, saved).toBytes(FILE));
        if (PROFILE.refusal(0, reading.sheet()) == null) {
            ProfileDocument played = play(reading.document());
            assertNull(PROFILE.refusal(0, PROFILE.read(played, 2).sheet()));
        }
    }

    /** A character that has played in the dungeon, which every later build must open. */
    static byte[] sample() throws IOException {
        try (InputStream in = CharacterFuzzer.class.getResourceAsStream("/samples/character-format-1.json")) {
            return in.readAllBytes();
        }
    }

    /** The character as it is saved after a moment in the hub, in which it is drawn too. */
    static ProfileDocument play(ProfileDocument document) throws ProfileException {
        try (Match<?> match = Match.solo(GAME, SETUP, new MatchConfig().localPilots("Ann"))) {
            long tickNanos = TimeUnit.SECONDS.toNanos(1) / GAME.tickRate();
            long nowNanos = 0;
            for (; match.tick() == 0; nowNanos += tickNanos) {
                match.poll(nowNanos);
            }
            Profile profile = profileOf(match.simulation());
            Profile.Reading reading = profile.read(document, document.visit());
            assertTrue(match.localPilots().get(0).intent().send(profile.entry(reading.sheet())));
            for (; match.tick() < TICKS; nowNanos += tickNanos) {
                match.poll(nowNanos);
            }
            Directors.of(match.simulation()).frame(match.tick(), 1, 0, match.events());
            Sheet sheet = profile.newSheet();
            assertTrue(profile.capture(0, sheet), "The character did not enter");
            return reading.document().with(sheet);
        }
    }

    static <W> Profile profileOf(Simulation<W> simulation) {
        return simulation.game().profile(simulation.world()).orElseThrow();
    }
}
