package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.StopSignal;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends CommandTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hots                                         | There is no command 'hots'
            --debug=false --nothing                      | see rowlock --help
            host --port 0 --bot --tick 5                 | Unknown options: '--tick'
            host --port 65536                            | --port must be from 0 to 65535, not 65536
            host --port many                             | 'many' is not an int
            host --port 0 --bot --pilots 9               | --pilots must be from 1 to 8, not 9
            host --port 0 --bot --ticks 0                | --ticks must be at least 1, not 0
            host --port 0 --bot --checksum-every 3601    | checksum interval must be from 1 to 3600
            host --port 0 --bot --net-loss 101           | --net-loss must be from 0 to 100
            host --port 0 --bot --net-loss NaN           | --net-loss must be from 0 to 100
            host --port 0 --bot --net-delay -1           | --net-delay must be from 0 to 60000
            host --port 0 --bot --net-jitter 60001       | --net-jitter must be from 0 to 60000
            host --port 0 --bot --frontend paper         | no frontend 'paper'
            host --port 0 --bot --game chess             | no game 'chess'; choose one of [counter, dungeon, pong]
            host --port 0 --bot --mode race              | not 'race'
            demo --game counter --mode lacks-bot         | has no bot
            join                                         | --invite CODE
            join 127.0.0.1:9                             | --invite CODE
            join ABCDE-FGHJ                              | not an invite
            join ABCDE-FGHJK@127.0.0.1:0                 | no port 0
            join a/b --invite ABCDE-FGHJK                | not an address
            join --invite ABCDE-FGHJK --relay a/b        | not an address
            join --content mod                           | --content
            host --invite HELLO-WORLD                    | not an invite
            relay --port 70000                           | --port must be
            record --ticks 5                             | --out
            verify                                       | PATH
            verify --jobs 0 some.replay                  | --jobs must be from 1 to
            info one.replay two.replay                   | two.replay
            """)
    void wrongUsageIsOneSentenceAndTouchesNothing(String words, String cause) {
        assertEquals("", run(words).expectSentence(2, cause).out());

        Outcome asJson = run(words, "--json").expectSentence(2, cause);
        assertEquals(asJson.err().strip(), asJson.text("error"));
        assertFalse(Files.exists(dataFolder()));
    }

    @Test
    void withNoCommandItListsThem() {
        run("--json").expectSentence(2, "No command was given", "host, join");
    }

    @ParameterizedTest
    @ValueSource(strings = {"demo", "host", "join", "record", "verify", "info", "checksums"})
    void everyCommandIsListedAndHasHelp(String command) {
        assertTrue(run("--help").expect(0).out().contains("  " + command + "  "));
        assertTrue(run(command + " --help").expect(0).out().startsWith("Usage: rowlock " + command));
    }

    @Test
    void helpStaysOutOfTheJsonDocument() {
        assertEquals(1, run("info --help --json").expectToSay("Usage:").json().size());
    }

    @Test
    void aFaultShowsItsStackTraceOnlyWithDebug() {
        String words = "record --game counter --mode throws --ticks 60 --force --out";
        Path file = folder.resolve("thrown.replay");

        run(words, file).expectSentence(1, "the counter broke", "misbehave(CounterGame.java:", "--debug", "in tick 40");
        run(words, file, "--debug").expect(1).expectToSay("at dev.rowlock.cli.CounterGame");
        run("verify", file).expectSentence(10, "the counter broke", "misbehave(CounterGame.java:");
        run("play --frontend none --game counter --mode throws")
                .expect(1)
                .expectToSay("in tick 40; verifying " + dataFolder());
    }

    @Test
    void textCannotActOnTheTerminal() {
        String name = "a\u001b[2J\u009b\nb.replay";

        Outcome outcome = run("hots" + name, "--json").expectSentence(2, "b.replay");

        assertTrue(outcome.err().strip().chars().noneMatch(Character::isISOControl), outcome::toString);
        assertTrue(outcome.out().strip().chars().allMatch(c -> c >= ' ' && c <= '~'), outcome::toString);
    }

    @Test
    void aResultThatCannotBeDeliveredIsAFailure() {
        List<String> args = List.of("info", record("a.replay", "--ticks 5").toString());
        var unconnected = new PrintWriter(new PipedWriter());
        var err = new StringWriter();

        assertEquals(ExitCode.FILE, Rowlock.run(args, unconnected, new PrintWriter(err), new StopSignal()));
        assertTrue(err.toString().startsWith("Standard output"), err::toString);
    }
}
