package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InjectTest extends CommandTestBase {
    @ParameterizedTest
    @CsvSource({
        "5:pilots.hpp, the nearest is pilots.hp",
        "5:pilot.hp, the nearest is pilots.hp",
        "5:pilots.$rows, no column",
        "5:pilots.hp:8, from 0 to 7",
        "0:pilots.hp, at least 1",
        "pilots.hp, TICK:TABLE.COLUMN",
        "5:pilots.hp:-1, TICK:TABLE.COLUMN"
    })
    void aWrongValueIsRefusedBeforeTheMatch(String fault, String advice) {
        Path file = folder.resolve("a.replay");

        run("record --ticks 9 --inject", fault, "--out", file).expectSentence(2, advice);
        run("join ABCDE-FGHJK@127.0.0.1:9 --bot --inject", fault).expectSentence(2, advice);

        assertFalse(Files.exists(file));
    }

    @ParameterizedTest
    @CsvSource({"2:enemies.x:100, is not live at tick 2", "10:pilots.hp, never played tick 10"})
    void aFaultThatCouldNotBeInjectedIsSaid(String fault, String reason) {
        Path file = folder.resolve("a.replay");

        run("record --ticks 9 --inject", fault, "--out", file).expectSentence(0, "No fault was injected", reason);

        run("verify", file).expect(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"41:match.tick", "41:match.paused"})
    void aFaultInTheMatchsOwnClockNeitherShortensNorStopsIt(String fault) {
        Path file = folder.resolve("a.replay");

        Outcome recorded = run("record --json --game counter --ticks 50 --inject", fault, "--out", file);

        assertEquals(50, recorded.expect(0).number("ticks"));
        assertEquals(List.of("50"), run("verify --json", file).expect(10).results("ticks"));
    }

    @Test
    void aJoinersFaultIsFoundAtItsTickAndItsReplayVerifiesAsHealed() {
        Running host = start("host --game counter --port 0 --bot --json --ticks 120 --trace");

        Outcome joined =
                run("join --game counter --bot --json --net-delay 50 --inject 40:counter.total", host.address());

        Outcome hosted = host.finish().expect(10);
        assertEquals(40, joined.expect(10).json().at("/desyncs/0/tick").intValue());
        assertEquals(hosted.text("checksum"), joined.text("checksum"));
        expectReplayVerifies(hosted);
        Outcome verified = run("verify --json", joined.text("replay")).expectSentence(12, "healed at tick");
        int healed = run("info --json", joined.text("replay"))
                .json()
                .at("/desyncs/0/healedTick")
                .intValue();
        for (int tick : List.of(40, healed - 1)) {
            run("inspect --at " + tick, joined.text("replay")).expectSentence(10, "this build's state");
        }
        run("inspect --at " + (healed + 1), joined.text("replay")).expect(0);
        assertEquals(List.of("healed"), verified.results("status"));
        assertEquals(List.of("60"), verified.results("tick"));
        assertEquals(
                60,
                run("info --json", joined.text("replay"))
                        .json()
                        .at("/desyncs/0/tick")
                        .intValue());
        assertNotEquals(
                run("checksums", hosted.text("replay")).out(),
                run("checksums", joined.text("replay")).out());
    }

    @Test
    void theDemoDrillsOneJoiner() {
        Outcome demo = run("demo --game counter --json --ticks 90 --inject 20:counter.total")
                .expect(10);

        assertEquals(List.of("ok", "healed", "ok", "ok"), demo.results("status"));
    }
}
