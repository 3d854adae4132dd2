package dev.rowlock.cli.console;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aLogGetsAPlainLineEveryFiveSeconds() {
        showEachSecond(false, 10);
        assertEquals("50%, at 5\n100%, at 10\n", err.toString());
    }

    @Test
    void aTerminalGetsABarThatIsRedrawnAndThenRemoved() {
        showEachSecond(true, 2);
        String wipe = "\r\033[K";
        assertEquals(
                wipe + "[" + "#".repeat(15) + " ".repeat(15) + "] 50%, at 1" + wipe + "[" + "#".repeat(30)
                        + "] 100%, at 2" + wipe,
                err.toString());
    }

    private void showEachSecond(boolean isTerminal, int seconds) {
        try (var progress =
                new Progress(new Output(new PrintWriter(out), new PrintWriter(err), false), isTerminal, 0)) {
            for (int second = 1; second <= seconds; second++) {
                progress.show((double) second / seconds, "at " + second, TimeUnit.SECONDS.toNanos(second));
            }
        }
        assertEquals("", out.toString());
    }
}
