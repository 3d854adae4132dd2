package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;

/** The real window, in processes of its own. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Windows are driven through X")
@Tag("slow")
class WindowTest extends CommandTestBase {
    private static final String SILENT = "null";

    @Test
    @Timeout(600)
    void twoWindowsHostAndJoinThroughTheMenusMoveShootPickCardsAndAgree() throws IOException {
        Path content = DungeonContent.withQuickLevelUp(folder);
        try (var screen = new VirtualScreen()) {
            OwnProcess hosting = launch(screen.environment(SILENT), "play --port 0 --seed 1 --json --content", content);
            OwnProcess joining = launch(screen.environment(SILENT), "play --json --content", content);
            var host = new GameWindow(screen, hosting, 0).await("Main menu");
            var joiner = new GameWindow(screen, joining, 1).await("Main menu");

            host.act("key Down Down Return").await("Host a match").act("key Return");
            host.await("Lobby, 1 of 8");
            joiner.act("key Down Down Down Return").await("Join a match");
            joiner.act("type " + hosting.address()).act("key Return");
            host.await("Lobby, 2 of 8").act("key Return").await("Playing");
            joiner.await("Playing");

            host.act("keydown a");
            hosting.await("the host to move", () -> history().contains("left 0"));
            host.act("keyup a");
            joiner.act("keydown d");
            joining.await("the joiner to move", () -> history().contains("right 1"));
            joiner.act("keyup d");

            shootUntilChoosing(joiner);
            host.await("Choosing");
            // Cards share their keys with skills, and so ignore a press in their first moments.
            hosting.await("a key to pick a card", () -> host.act("key 1").shows("Playing"));
            joining.await(
                    "a click to land on a card", () -> joiner.clickMiddle().shows("Playing"));
            hosting.await("the host to shoot", () -> {
                host.clickMiddle();
                return history().contains("shot 0");
            });

            host.act("key Escape").await("Paused").act("key Up Return");
            joining.awaitSaying("you host the match");
            joiner.act("key Escape").await("Paused").act("key Up Return");
            for (GameWindow window : List.of(host, joiner)) {
                window.await("Results").act("key Return").await("Main menu").act("key Up Return");
            }
            Outcome hosted = hosting.finish().expect(0);
            Outcome joined = joining.finish().expect(0);

            expectLastChecksumReached(hosted, joined);
            expectReplayVerifies(hosted);
            expectReplayVerifies(joined);
            assertTrue(
                    history().containsAll(Set.of("left 0", "right 1", "shot 0", "shot 1", "levelUp 0", "levelUp 1")));
            JsonNode commands = run("info --json", joined.text("replay")).json().required("commands");
            assertTrue(commands.required("pick").intValue() >= 2 && !commands.has("autoPick"), commands::toString);
        }
    }

    @Test
    void theViewerEndsOnTheChecksumThatWasRecorded() throws IOException {
        Path replay = folder.resolve("bots.replay");
        Outcome recorded =
                run("record --ticks 1200 --pilots 2 --json --out", replay).expect(0);
        try (var screen = new VirtualScreen()) {
            OwnProcess viewer = launch(screen.environment(SILENT), "watch --frontend jme --json", replay);
            var window = new GameWindow(screen, viewer, 0);
            window.act("key equal equal equal equal equal equal")
                    .await("Replay, paused")
                    .act("key Escape");

            assertEquals(recorded.text("checksum"), viewer.finish().expect(0).text("checksum"));
        }
    }

    @Test
    void withNoDisplayItSaysSoInOneSentence() throws IOException {
        Running game = launch(Map.of("DISPLAY", "", "XDG_SESSION_TYPE", "x11"), "play --frontend jme");

        game.finish().expectSentence(2, "no display", "--frontend terminal");
    }

    @Test
    void withNoOpenGlItSaysSoInOneSentence() throws IOException {
        try (var screen = new VirtualScreen("-extension", "GLX")) {
            Running game = launch(screen.environment(SILENT), "play --frontend jme");

            game.finish().expectSentence(2, "OpenGL 3.3", "--frontend terminal");
        }
    }

    @Test
    void withNoSoundDeviceAndDamagedSettingsItPlaysOnAndLeavesTheFileAlone() throws IOException {
        Path settings = Files.writeString(Files.createDirectories(dataFolder()).resolve("settings.json"), "{\"ver");
        try (var screen = new VirtualScreen()) {
            // The driver that writes a file finds no device until it is given a file's name.
            Running game = launch(screen.environment("wave"), "play --frontend jme --bot --ticks 30 --json");

            assertEquals(
                    30,
                    game.finish()
                            .expect(0)
                            .expectToSay("settings.json is damaged")
                            .number("ticks"));
            assertEquals("{\"ver", Files.readString(settings));
        }
    }

    @Test
    void aMatchIsHeard() throws IOException {
        Path sound = folder.resolve("sound.wav");
        Path configuration = Files.writeString(folder.resolve("alsoft.conf"), "[wave]\nfile=" + sound + "\n");
        try (var screen = new VirtualScreen()) {
            var environment = new HashMap<>(screen.environment("wave"));
            environment.put("ALSOFT_CONF", configuration.toString());
            launch(environment, "play --frontend jme --bot --seed 1 --ticks 180")
                    .finish()
                    .expect(0);
        }

        byte[] bytes = Files.readAllBytes(sound);
        long levels =
                IntStream.range(100, bytes.length).map(i -> bytes[i]).distinct().count();
        assertTrue(levels > 100, "Silence has few different bytes, and this has " + levels);
    }

    private static void shootUntilChoosing(GameWindow window) {
        int[] turn = {0};
        window.act("keydown f");
        window.process.await("a kill", () -> {
            double angle = 0.4 * turn[0]++;
            int x = GameWindow.WIDTH / 2 + (int) (150 * Math.cos(angle));
            return window.point(x, GameWindow.HEIGHT / 2 + (int) (150 * Math.sin(angle)))
                    .shows("Choosing");
        });
        window.act("keyup f");
    }

    /** What each pilot has done in the replays so far, such as "shot 1" or "left 0". */
    private Set<String> history() {
        Set<String> history = new HashSet<>();
        try {
            for (Path file : filesIn(dataFolder().resolve("replays"))) {
                try (Replay replay = Replay.open(file);
                        RowCursor rows = replay.rows()) {
                    var simulation = new Simulation<>(new GameLibrary().load("dungeon"), replay.setup());
                    while (rows.next()) {
                        applyAndNote(simulation, rows.row(), history);
                    }
                }
            }
        } catch (IOException | ReplayException e) {
            // A replay that is being written may be missing or end in half a block, and is read again later.
        }
        return history;
    }

    private static void applyAndNote(Simulation<?> simulation, Row row, Set<String> history) {
        double[] before = {x(simulation, 0), x(simulation, 1)};
        simulation.apply(row);
        Events events = simulation.events();
        for (int i = 0; i < events.size(); i++) {
            history.add(events.type(i).name() + " " + events.source(i));
        }
        for (int pilot = 0; pilot < before.length; pilot++) {
            double step = x(simulation, pilot) - before[pilot];
            // A longer step is an arrival.
            if (step != 0 && Math.abs(step) < 1) {
                history.add((step < 0 ? "left " : "right ") + pilot);
            }
        }
    }

    private static double x(Simulation<?> simulation, int pilot) {
        return Double.parseDouble(
                simulation.state().cell(new ColumnName("pilots", "x"), pilot).value());
    }
}
