package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Characters through the command itself. {@code -Drowlock.kills=N} kills the game more often. */
class CharacterProcessTest extends CommandTestBase {
    private static final int KILLS = Integer.getInteger("rowlock.kills", 2);
    private static final int TICKS_PER_SECOND = 60;
    private static final Pattern COINS = Pattern.compile("coins (\\d+)\\.");
    private static final String PLAY = "play --frontend none --bot --game ledger";

    private Path game;

    @BeforeEach
    void installGame() throws IOException {
        game = GameJar.holding(folder, LedgerGame.class);
    }

    // With a checksum in every tick the game is nearly always writing, so most kills land inside a save.
    @ParameterizedTest
    @ValueSource(ints = {30, 1})
    @Tag("slow")
    void aKillAtAnyMomentLeavesASaveThatLoadsAndIsUnderASecondOld(int checksumEvery) throws Exception {
        var random = new SplittableRandom(checksumEvery);
        int saved = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            OwnProcess process = launch(
                    PLAY + " --mode prints --character Ann --checksum-every " + checksumEvery + " --game-jar", game);
            process.awaitSaying("coins " + (saved + 1 + (kill % 2 == 0 ? TICKS_PER_SECOND : 0)) + ".");
            Thread.sleep(random.nextInt(600), random.nextInt(1_000_000));
            process.kill();

            List<Integer> earned = COINS.matcher(process.errSoFar())
                    .results()
                    .map(match -> Integer.parseInt(match.group(1)))
                    .toList();
            assertEquals(saved + 1, earned.get(0), "It goes on from the last save");
            saved = coinsIn(file("Ann"));
            int lost = earned.get(earned.size() - 1) - saved;
            assertTrue(lost >= 0 && lost <= TICKS_PER_SECOND, "Ticks lost: " + lost);
            assertTrue(coinsIn(file("previous/Ann")) <= saved);
        }
        playUntilRicher("Ann");
    }

    @Test
    @Tag("slow")
    void aSecondCopyCannotPlayACharacterUntilTheFirstHasEnded() throws IOException {
        OwnProcess first = launch(PLAY + " --character Ann --game-jar", game);
        first.awaitSaying("You are Ann.");

        play("--ticks 20 --character ann").expectSentence(30, "Ann is being played");
        playUntilRicher("Bo");
        first.kill();

        playUntilRicher("Ann");
    }

    @Test
    void aBotRisksNoCharacterUnlessItIsGivenOne() {
        play("--ticks 20").expect(0);

        assertFalse(Files.exists(dataFolder().resolve("characters")));
    }

    @Test
    void aModeWithoutCharactersSaysSoAndSavesNothing() {
        play("--ticks 5 --mode brief --character Ann").expect(0).expectToSay("no lasting characters");

        assertFalse(Files.exists(file("Ann")));
    }

    @Test
    void aCharacterThatTheContentCouldNotHaveProducedIsRefusedAtTheJoinInWords() throws IOException {
        playUntilRicher("Ann");
        String edited = Files.readString(file("Ann")).replaceFirst("\"coins\": \\d+", "\"coins\": 999999");
        Files.writeString(file("Ann"), edited);
        Running host = start("host --bot --game ledger --bind 127.0.0.1 --port 0 --game-jar", game);

        run("join --bot --game ledger --character Ann --game-jar", game, host.address())
                .expect(30)
                .expectToSay("Ann is refused, because it has coins with no receipt");

        assertEquals(edited, Files.readString(file("Ann")));
    }

    @Test
    void aDamagedOrNewerSaveStopsTheCommandAndIsLeftAsItIs() throws IOException {
        Files.createDirectories(file("Ann").getParent());
        Files.writeString(file("Ann"), "{\"format\": 1, \"id\"");
        Files.writeString(file("Bo"), "{\"format\": 2}");

        play("--character Ann").expectSentence(30, "Ann.json is damaged", "previous");
        play("--character Bo").expectSentence(30, "Bo.json was saved by a newer version");
        play("--character " + "x".repeat(21)).expectSentence(2, "1 to 20");

        assertEquals("{\"format\": 1, \"id\"", Files.readString(file("Ann")));
        assertEquals("{\"format\": 2}", Files.readString(file("Bo")));
    }

    private Outcome play(String words) {
        return run(PLAY + " " + words + " --game-jar", game);
    }

    /** Plays a character until a save has more coins than it had, and expects no more than one for each tick. */
    private void playUntilRicher(String name) {
        int before = Files.exists(file(name)) ? coinsIn(file(name)) : 0;
        Running playing = start(PLAY + " --json --character " + name + " --game-jar", game);
        playing.awaitSaying("You are " + name + ".");
        playing.await("a save", () -> coinsIn(file(name)) > before);
        playing.interrupt();
        int ticks = playing.finish().expect(0).number("ticks");
        assertTrue(coinsIn(file(name)) <= before + ticks);
    }

    private Path file(String name) {
        return dataFolder().resolve("characters/ledger/" + name + ".json");
    }

    private static int coinsIn(Path file) {
        return JsonMapper.shared().readTree(file).path("parts").path("coins").asInt(0);
    }
}
