package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.ScriptedFrontend.Script;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.Session.Stage;
import dev.rowlock.sim.scene.Results.Score;
import dev.rowlock.sim.scene.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The commands that show something, as any frontend finds them. */
@Execution(ExecutionMode.CONCURRENT)
class ApplicationTest extends CommandTestBase {
    @Test
    void aShownMatchIsReportedAndRecordedAsAnUnseenOneIs() {
        String words = "play --bot --seed 4 --ticks 90 --json";
        Outcome unseen = run(words).expect(0);

        for (int perSecond : new int[] {24, 60, 240}) {
            Outcome shown = show(words, application -> {
                        Session session = (Session) application.opening().orElseThrow();
                        new Frames(session, perSecond).until(() -> session.stage() == Stage.OVER);
                    })
                    .expect(0);

            assertEquals(unseen.json().propertyNames(), shown.json().propertyNames());
            assertEquals(unseen.text("checksum"), shown.text("checksum"));
            expectReplayVerifies(shown);
        }
    }

    @Test
    void twoOnACouchEachHaveAViewAndAScore() {
        Outcome outcome = show("play --name Ann --json", application -> {
            assertEquals(Optional.empty(), application.opening());
            Session session = application.play(List.of("", "Bo"), Map.of("mode", "survival"));
            var frames = new Frames(session, 60);
            frames.forSeconds(1);
            assertEquals(
                    List.of(0, 1),
                    session.scene().views().stream().map(View::pilot).toList());
            assertEquals(List.of(), session.network());

            session.leave();
            frames.until(() -> session.stage() == Stage.OVER);
            assertEquals("You left the match.", session.outcome().sentence());
            assertEquals(
                    List.of("Ann", "Bo"),
                    session.outcome().results().scores().stream()
                            .map(Score::name)
                            .toList());
        });

        expectReplayVerifies(outcome.expect(0));
    }

    @Test
    void eachMatchFromTheMenusHasItsOwnSeedAndReplay() throws IOException {
        var seeds = new ArrayList<String>();
        show("play --seed 70", application -> {
                    application.opening();
                    for (int i = 0; i < 2; i++) {
                        try (Session session = application.play(List.of(""), Map.of())) {
                            new Frames(session, 60).forSeconds(0.5);
                            session.leave();
                            seeds.add(figure(session.outcome().figures(), "Seed"));
                        }
                    }
                })
                .expect(0);

        assertEquals(List.of("70", "71"), seeds);
        assertEquals(2, filesIn(dataFolder().resolve("replays")).size());
    }

    @Test
    void aHostSeesWhoJoinsStartsEarlyAndEndsOnTheJoinersChecksum() {
        var joiners = new ArrayList<Running>();
        Outcome host = show("host --port 0 --pilots 3 --ticks 60 --name Ann --json", application -> {
            Session session = (Session) application.opening().orElseThrow();
            assertEquals(Stage.LOBBY, session.stage());
            joiners.add(start("join --bot --json --name Bo", session.invites().get(0)));
            inRealTimeUntil(session, () -> session.lobby().pilots().size() == 2);
            assertEquals("Bo joined.", session.banner().toString());
            inRealTimeUntil(session, () -> session.lobby().pilots().equals(List.of("Ann", "Bo")));

            session.start();
            inRealTimeUntil(session, () -> session.stage() == Stage.OVER);
        });

        assertEquals(
                host.expect(0).text("checksum"),
                joiners.get(0).finish().expect(0).text("checksum"));
    }

    @Test
    void aLobbyOpenedFromTheMenusShowsItsInviteAndLeavesNoReplayIfItNeverStarts() throws IOException {
        show("play --port 0", application -> {
                    application.opening();
                    Session session = application.host(List.of("Ann"), Map.of());
                    inRealTimeUntil(session, () -> session.lobby().pilots().equals(List.of("Ann")));
                    assertTrue(session.invites().get(0).matches("[A-Z-]{11}@127\\.0\\.0\\.1:[1-9]\\d*"));
                    assertEquals(application.maxPilots(), session.lobby().seats());
                })
                .expect(0);

        assertEquals(List.of(), filesIn(dataFolder().resolve("replays")));
    }

    @Test
    void aLobbyFromTheMenusTakesAnotherPortIfTheUsualOneIsTaken() {
        show("play", application -> {
                    application.opening();
                    Running first = start("host --game counter --bot");
                    first.await(
                            "the usual port to be taken",
                            () -> !first.isAlive() || first.errSoFar().contains("Invite"));

                    String invite =
                            application.host(List.of("Ann"), Map.of()).invites().get(0);

                    assertFalse(invite.endsWith(":7695"), invite);
                })
                .expect(0)
                .expectToSay("7695 is taken");
    }

    @Test
    void aMenuIsRefusedInASentenceAndCanGoOn() {
        Outcome outcome = show("play --json", application -> {
            application.opening();
            var refusal = assertThrows(RefusedException.class, () -> application.join(List.of(""), "not one"));
            assertTrue(refusal.getMessage().contains("is not an invite"), refusal::getMessage);
            new Frames(application.play(List.of(""), Map.of()), 60).forSeconds(0.5);
        });

        expectReplayVerifies(outcome.expect(0));
    }

    @Test
    void whatCannotBeOpenedFailsAsItWouldWithNoFrontend() throws IOException {
        Path taken = Files.writeString(folder.resolve("taken.replay"), "precious");

        show("play --record", Application::opening, taken).expectSentence(30, "already exists");
        show("join ABCDE-FGHJK@0.0.0.0", Application::opening).expectSentence(40, "does not name one machine");
        assertEquals("precious", Files.readString(taken));
    }

    @Test
    void aFrontendThatCannotWorkSaysWhyAndNothingIsStarted() {
        show("host --port 0", application -> {
                    throw new RefusedException("There is no screen; find one.");
                })
                .expectSentence(2, "There is no screen; find one.");

        assertFalse(Files.exists(dataFolder()));
    }

    @Test
    void aGameWithNoPresenterIsRefusedAFrontendButCanStillBeHosted() {
        show("play --game counter", Application::opening).expectSentence(2, "no presenter", "--frontend none");

        run("host --game counter --port 0 --pilots 1 --ticks 5").expect(0).expectToSay("stays idle");
    }

    @Test
    void theListOfReplaysIsNewestFirstAndShowsEachFilesTrouble() throws IOException {
        Path replays = Files.createDirectories(dataFolder().resolve("replays"));
        Path whole = replays.resolve("whole.replay");
        run("record --ticks 200 --pilots 2 --out", whole).expect(0);
        run("record --game counter --ticks 5 --out", replays.resolve("other-game.replay"))
                .expect(0);
        byte[] bytes = Files.readAllBytes(whole);
        Path cut = Files.write(replays.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length - 20));
        bytes[bytes.length / 2] ^= 1;
        Path damaged = Files.write(replays.resolve("damaged.replay"), bytes);
        Path text = Files.writeString(replays.resolve("text.replay"), "Dear diary, today I played.");
        List<Path> newestFirst = List.of(text, whole, damaged, cut);
        for (int i = 0; i < newestFirst.size(); i++) {
            Files.setLastModifiedTime(newestFirst.get(i), FileTime.fromMillis(1_000_000L * (9 - i)));
        }

        show("play", application -> {
                    application.opening();
                    List<SavedReplay> listed = application.replays();
                    assertEquals(
                            newestFirst, listed.stream().map(SavedReplay::file).toList());
                    assertTrue(listed.get(0).summary().startsWith("text.replay is not"), listed::toString);
                    assertEquals(
                            "0:03  survival  Pilot 1, Pilot 2", listed.get(1).summary());
                    assertTrue(listed.get(2).summary().startsWith("damaged.replay is damaged"), listed::toString);
                    assertTrue(listed.get(3).summary().contains("cut short"), listed::toString);
                    assertThrows(RefusedException.class, () -> application.watch(text));
                    assertEquals(200, application.watch(whole).lastTick());
                })
                .expect(0);
    }

    @Test
    void watchingReportsWhereTheViewerWasLeft() throws IOException {
        Path file = folder.resolve("run.replay");
        Outcome recorded = run("record --json --ticks 200 --out", file).expect(0);
        byte[] bytes = Files.readAllBytes(file);
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length - 20));

        Outcome leftEarly = show(
                "watch --json --at 50",
                application -> application.opening().orElseThrow().advance(0),
                file);

        assertEquals(50, leftEarly.expect(0).number("ticks"));
        assertNotEquals(recorded.text("checksum"), leftEarly.text("checksum"));
        assertEquals(
                recorded.text("checksum"), run("watch --json", file).expect(0).text("checksum"));
        run("watch --json", cut).expectSentence(11, "cut short");
        run("watch --json --at 201", file).expectSentence(2, "--at must be from 0 to 200");
        run("watch --json --speed 65", file).expectSentence(2, "--speed");
        run("watch", folder.resolve("missing.replay")).expectSentence(30, "missing.replay");
    }

    private Outcome show(String words, Script script, Object... more) {
        return ScriptedFrontend.during(() -> run(words.replaceFirst("^\\w+", "$0 --frontend scripted"), more), script);
    }

    private static String figure(List<Figure> figures, String label) {
        return figures.stream()
                .filter(figure -> figure.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
    }

    private static void inRealTimeUntil(Session session, BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - deadline < 0, "It never happened");
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
            session.advance(System.nanoTime());
        }
    }
}
