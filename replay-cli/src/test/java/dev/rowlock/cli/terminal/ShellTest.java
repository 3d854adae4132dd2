package dev.rowlock.cli.terminal;

import static dev.rowlock.cli.terminal.FakeTerminal.DOWN;
import static dev.rowlock.cli.terminal.FakeTerminal.ENTER;
import static dev.rowlock.cli.terminal.FakeTerminal.ESCAPE;
import static dev.rowlock.cli.terminal.FakeTerminal.RIGHT;
import static dev.rowlock.cli.terminal.FakeTerminal.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TerminalPosition;
import dev.rowlock.cli.Frames;
import dev.rowlock.cli.session.BotRun;
import dev.rowlock.cli.session.SimulatedSeat;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.NearbyMatch;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.steering.Action;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays and watches the default game by typing and clicking, and reads the screen. */
class ShellTest {
    private static final String F1 = "\033OP";
    private static final String F2 = "\033OQ";
    private static final String F4 = "\033OS";

    private static BotRun run;

    private final FakeTerminal terminal = new FakeTerminal(80, 24);
    private final SimulatedSeat seat = SimulatedSeat.solo();
    private final List<Object> requests = new ArrayList<>();
    private final Shell shell = new Shell(new Menus(), terminal);
    private Viewer viewer;

    @BeforeAll
    static void record(@TempDir Path folder) throws ReplayException {
        run = BotRun.recordedIn(folder);
    }

    @Test
    void theFirstMenuPassesOnTheNameAndTheOptions() {
        press(UP, UP, RIGHT, UP, "Zoëx", "\001", "\177");
        terminal.click(terminal.find("Play solo"));
        pass(0.1);

        assertEquals(List.of(List.of("Zoë"), Map.of("size", "large")), requests);
        terminal.find("Health");
    }

    @Test
    void aRefusalIsShownWhereItWasAskedFor() {
        press(DOWN, DOWN, ENTER, "somewhere:1", ENTER);

        terminal.find("Nobody is at somewhere:1.");
    }

    @Test
    void theJoinMenuOffersWatchingAndPlainLockstep() {
        press(DOWN, DOWN, ENTER, "there");
        for (String item : List.of("Only watch", "Prediction")) {
            terminal.click(terminal.find(item));
            pass(0.1);
        }
        terminal.find("Nothing to watch at there.");
        press(UP, UP, ENTER);

        assertEquals(List.of(false), requests);
    }

    @Test
    void aReplayIsHostedAgainFromTheList() {
        pass(0.1);
        terminal.click(terminal.find("Host again"));
        press(ENTER);

        assertEquals(List.of(run.file()), requests);
    }

    @Test
    void aTapKeepsGoingUntilItIsStopped() {
        press(ENTER);
        double start = seat.number("x");

        press("d");
        pass(0.2);
        double later = seat.number("x");
        pass(0.1);
        press(".");
        double stopped = seat.number("x");
        pass(0.3);

        assertTrue(start < later && later < stopped, start + ", " + later + ", " + stopped);
        assertEquals(stopped, seat.number("x"));
    }

    @Test
    void theAimKeysFireUntilTheTriggersKeySwitchesItOff() {
        press(ENTER, "j");
        pass(0.5);
        assertEquals("180deg", seat.pilot("aim").value());
        assertTrue(seat.session.controller(0).isTouched());

        press("f");
        pass(0.2);
        assertFalse(seat.session.controller(0).isTouched());
    }

    @Test
    void everyActionHasAKeyToTypeAndOneForAHeldModifierSwitchesItOnAndOff() {
        List<Action> actions = BotRun.GAME.actions();
        var prompts = new Prompts(actions);
        Action block = actions.stream()
                .filter(action -> action.name().equals("block"))
                .findFirst()
                .orElseThrow();
        List<String> keys = actions.stream().map(prompts::of).toList();
        assertFalse(keys.contains("?"), keys::toString);
        assertEquals(1, Collections.frequency(keys, prompts.of(block)));

        press(ENTER, prompts.of(block));
        pass(1);
        assertTrue(seat.session.controller(0).isTouched());
        press(prompts.of(block));
        pass(1);
        assertFalse(seat.session.controller(0).isTouched());
    }

    @Test
    void theMouseAimsFromThePilot() {
        press(ENTER);
        TerminalPosition pilot = terminal.find("@");

        press("\033[<35;" + (pilot.getColumn() + 1) + ";" + (pilot.getRow() + 10) + "M");

        assertEquals(90, Double.parseDouble(seat.pilot("aim").value().replace("deg", "")), 4);
    }

    @Test
    void underAutoplayATapDoesNotKeepTheBotAwayForever() {
        press(ENTER, F2, "d", "f");
        assertTrue(seat.session.controller(0).isTouched());

        pass(1);
        assertFalse(seat.session.controller(0).isTouched());
    }

    @Test
    void aClickPicksACard() {
        playUntilCards();
        terminal.click(terminal.find("│ 2").withRelative(4, 1));
        pass(0.2);

        assertFalse(seat.match().simulation().isHolding());
    }

    @Test
    void aMenuPausesASoloMatchAndLeavingShowsTheResults() {
        press(ENTER, ESCAPE);
        assertTrue(seat.session.isPaused());
        press(ESCAPE);
        assertFalse(seat.session.isPaused());

        press(ESCAPE, UP, ENTER);
        terminal.find("You left the match.");
        press(ENTER);
        terminal.find("Play solo");
    }

    @Test
    void aReplayIsSteppedDraggedFollowedAndInspected() {
        watch();
        press(" ", "\033[H", ".", ".", ".", ",");
        terminal.find("tick 2 ");

        press("\033[<0;10;22M", "\033[<32;40;22M", "\033[<0;40;22m", "\t");
        assertEquals(run.lastTick() / 2.0, viewer.tick(), run.lastTick() / 77.0);
        assertEquals(1, viewer.followed());

        terminal.click(new TerminalPosition(40, 10));
        pass(0.1);
        terminal.find("row 1");
        press(ESCAPE);
        terminal.find("Replays");
    }

    @Test
    void aControlCharacterIsNotItsPlainKey() {
        watch();
        press("\0");
        assertFalse(viewer.isPaused());

        press(" ", "\021");
        terminal.find("Paused");
    }

    @Test
    void aLongListScrollsToItsFocus() {
        press(DOWN, DOWN, DOWN, ENTER, UP, UP);

        terminal.find("> Replay 59");
    }

    @Test
    void everyScreenSurvivesEverySizeAndComesBack() {
        atEverySize("Play solo");
        watch();
        press(" ", F4);
        atEverySize("Paused");
        press(ESCAPE, ESCAPE, UP, UP, UP);
        playUntilCards();
        atEverySize("│ 3");
        press(F1);
        atEverySize("Controls");
    }

    @Test
    void framesOfPlayAllocateNothing() {
        press(ENTER, F2);

        Frames.assertSomeRoundAllocatesNothing(() -> pass(5));
    }

    private void atEverySize(String words) {
        for (int columns : new int[] {1, 2, 5, 17, 300}) {
            for (int rows : new int[] {1, 2, 4, 9, 90}) {
                terminal.resize(columns, rows);
                pass(0.01);
                assertEquals(rows * (columns + 1) - 1, terminal.text().length());
            }
        }
        terminal.resize(80, 24);
        pass(0.01);
        terminal.find(words);
    }

    private void watch() {
        press(DOWN, DOWN, DOWN, ENTER, ENTER);
    }

    private void playUntilCards() {
        press(ENTER, F2);
        // Painting would be most of the wait.
        terminal.resize(1, 1);
        for (int frame = 0; !seat.match().simulation().isHolding(); frame++) {
            assertTrue(frame < 30_000, "Nobody gained a level");
            pass(0.01);
        }
        terminal.resize(80, 24);
        press(F2);
    }

    private void press(String... keys) {
        for (String key : keys) {
            terminal.type(key);
            pass(0.06);
        }
    }

    private void pass(double seconds) {
        try {
            for (int i = 0; i < Math.round(seconds * 100); i++) {
                shell.frame(terminal.awaitFrame());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Menus implements Application {
        @Override
        public String title() {
            return "Test";
        }

        @Override
        public Path dataFolder() {
            return run.file().getParent();
        }

        @Override
        public List<Action> actions() {
            return BotRun.GAME.actions();
        }

        @Override
        public List<LobbyOption> options() {
            return List.of(new LobbyOption("size", List.of("small", "large")));
        }

        @Override
        public int maxPilots() {
            return 2;
        }

        @Override
        public Optional<Activity> opening() {
            return Optional.empty();
        }

        @Override
        public Session play(List<String> names, Map<String, String> choices) {
            requests.addAll(List.of(names, choices));
            return seat.session;
        }

        @Override
        public Session host(List<String> names, Map<String, String> choices) throws RefusedException {
            throw new RefusedException("The port is taken.");
        }

        @Override
        public Session join(List<String> names, String address) throws RefusedException {
            throw new RefusedException("Nobody is at " + address + ".");
        }

        @Override
        public void useRelay(String address) {}

        @Override
        public List<NearbyMatch> nearby() {
            return List.of();
        }

        @Override
        public Session spectate(String invite) throws RefusedException {
            throw new RefusedException("Nothing to watch at " + invite + ".");
        }

        @Override
        public Session resume(List<String> names, Path replay) {
            requests.add(replay);
            return seat.session;
        }

        @Override
        public void usePrediction(boolean on) {
            requests.add(on);
        }

        @Override
        public List<SavedReplay> replays() {
            return IntStream.range(0, 60)
                    .mapToObj(i -> new SavedReplay(run.file(), "Replay " + i, "Ann, Bo"))
                    .toList();
        }

        @Override
        public Playback watch(Path replay) throws RefusedException {
            try {
                viewer = Viewer.open(replay, BotRun.GAME);
                return viewer;
            } catch (ReplayException e) {
                throw new RefusedException(e.getMessage(), e);
            }
        }

        @Override
        public boolean isStopping() {
            return false;
        }
    }
}
