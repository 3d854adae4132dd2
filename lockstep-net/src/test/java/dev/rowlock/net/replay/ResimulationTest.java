package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.CommandType.Sender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResimulationTest {
    private Path file;
    private Path out;

    @BeforeEach
    void chooseFiles(@TempDir Path folder) {
        file = folder.resolve("in.replay");
        out = folder.resolve("out.replay");
    }

    @Test
    void theSameBuildWritesTheSameFile() throws IOException, ReplayException {
        long checksum = Voyage.record(file, Drift.SOUND, 400);
        assertEquals(new Resimulation(400, checksum, OptionalInt.empty()), resimulate(Drift.SOUND));
        assertEquals(-1, Files.mismatch(file, out));
    }

    @Test
    void newRulesWithMoreStateAndControlsGiveWhatTheyWouldHaveRecorded() throws ReplayException {
        Voyage.record(file, Drift.SOUND, 400);
        var revised = new Drift(2, (rules, boats) -> {
            rules.input().button("horn");
            rules.state().random("tide");
        });
        Resimulation result = resimulate(revised);
        assertEquals(OptionalInt.of(0), result.firstDifferingTick());
        assertEquals(Status.OK, Regatta.verifyEveryWay(out, revised).status());
        assertEquals(Voyage.record(file, revised, 400), result.checksum());
        assertEquals(Regatta.checksumsOf(file), Regatta.checksumsOf(out));
    }

    @ParameterizedTest
    @CsvSource({"200, 210", "395, 400"})
    void itSaysWhereTheChecksumsFirstDiffer(int faultTick, int seenTick) throws ReplayException {
        Voyage.record(file, Drift.SOUND, 400);
        assertEquals(
                OptionalInt.of(seenTick),
                resimulate(Drift.onTick(faultTick, boats -> boats.x[0]++)).firstDifferingTick());
    }

    @Test
    void aHealedJoinersInputGivesTheMatchWithoutItsFault() throws ReplayException {
        var match = new Regatta(out.resolveSibling("."));
        match.joiner.observer(Regatta.fault(200, Regatta.BOAT_X));
        match.play();
        file = match.joinerFile;
        assertEquals(OptionalInt.of(210), resimulate(Drift.SOUND).firstDifferingTick());
        assertEquals(Regatta.checksumsOf(match.hostFile), Regatta.checksumsOf(out));
        assertEquals(Status.OK, Regatta.verifyEveryWay(out, Drift.SOUND).status());
    }

    @Test
    void aChangedControlIsNamedAndNothingIsWritten() throws ReplayException {
        Voyage.record(file, Drift.with((rules, boats) -> rules.input().axis("sheet", 4)), 10);
        expectRefusal(
                Drift.with((rules, boats) -> rules.input().axis("sheet", 5)),
                "the control 'sheet=axis in 4', this build has 'sheet=axis in 5'");
        expectRefusal(Drift.SOUND, "this build has nothing");
    }

    @Test
    void aChangedCommandMattersOnlyIfARowUsesIt() throws ReplayException {
        var reef = new ArrayList<CommandType>();
        Drift before = Drift.with((rules, boats) -> reef.add(rules.command(new CommandType("reef", Sender.PILOT) {
            @Override
            protected void apply(Command command) {}
        })));
        Voyage.record(file, before, 10);
        assertEquals(10, resimulate(Drift.SOUND).ticks());

        try (var recorder = Recorder.replace(file, Mode.OFFLINE)) {
            Voyage voyage = new Voyage(before).watchedBy(recorder).board();
            voyage.hold(reef.get(reef.size() - 1).newCommand(), 0);
        }
        out = out.resolveSibling("other.replay");
        expectRefusal(Drift.SOUND, "the command 'reef from");
    }

    @Test
    void aReplayBegunInMidMatchNeedsTheSameState() throws ReplayException {
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            new Voyage(Drift.SOUND).board().sail(77).watchedBy(recorder).sail(200);
        }
        expectRefusal(Drift.with((rules, boats) -> rules.state().random("tide")), "begins in mid-match");
        assertEquals(
                OptionalInt.empty(),
                resimulate(new Drift(2, (rules, boats) -> {})).firstDifferingTick());
        assertEquals(Regatta.checksumsOf(file), Regatta.checksumsOf(out));
    }

    private void expectRefusal(Drift game, String words) {
        ReplayException refusal = assertThrows(ReplayException.class, () -> resimulate(game));
        assertEquals(ReplayException.Kind.OTHER_INPUT, refusal.kind());
        assertTrue(String.valueOf(refusal.getMessage()).contains(words), refusal.getMessage());
        assertFalse(Files.exists(out));
    }

    private Resimulation resimulate(Drift game) throws ReplayException {
        try (Replay replay = Replay.open(file);
                var recorder = Recorder.replace(out, Mode.OFFLINE)) {
            return Resimulation.run(replay, List.of(game), replay.setup().content(), recorder);
        }
    }
}
