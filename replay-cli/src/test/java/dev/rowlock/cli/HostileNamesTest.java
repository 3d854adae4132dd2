package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.ShellWord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Names from games, peers and files stay text wherever they are shown or stored. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "No file there can have such a name")
class HostileNamesTest extends CommandTestBase {
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");
    private static final String FILE_NAME = "-$(id)`id`'\"<b>\u001b[2J\n";

    @Test
    void inTheTerminalJsonPagesReportsAndFileNames() throws Exception {
        Path game = GameJar.holding(folder, HostileGame.class);
        Running host = start("host --bot --port 0 --ticks 40 --game-jar", game, "--name", HostileGame.NAME);
        Outcome joined = run(
                "join --bot --json --inject 10:counter.total --game-jar",
                game,
                "--name",
                HostileGame.NAME,
                host.address());
        expectText(joined.expect(10));
        expectText(host.finish().expect(10));
        Path bundle = Path.of(joined.json().at("/bundles/0").stringValue());
        Path replay = Files.copy(Path.of(joined.text("replay")), folder.resolve(FILE_NAME + ".replay"));
        Path page = folder.resolve("page.html");
        Path report = folder.resolve("report.xml");

        assertEquals(dataFolder().resolve("desyncs"), bundle.getParent());
        assertEquals(
                dataFolder().resolve("replays"), Path.of(joined.text("replay")).getParent());
        for (String format : List.of("--json", "--debug")) {
            expectText(run("info", replay, format).expect(0));
            expectText(run("info", bundle, format).expect(0));
            expectText(run("inspect", replay, format).expect(0));
            expectText(run("watch --frontend none", replay, format).expect(20));
            expectText(run("verify --force --junit", report, replay, format).expect(20));
            expectText(run("diff --force --html", page, bundle, format).expect(10));
        }
        assertEquals(HostileGame.ID, run("info --json", replay).text("game"));
        String html = Files.readString(page);
        assertTrue(html.contains("../&lt;b&gt;&amp;"));
        assertFalse(html.contains("../<b>") || ACTIVE.matcher(html).find());
        String error = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement()
                .getTextContent();
        assertTrue(error.contains("../<b>&") && !ACTIVE.matcher(error).find(), error);
    }

    @Test
    void inAPrintedCommandThatIsPastedIntoAShell() throws IOException {
        String script = "printf %s " + ShellWord.of(Path.of(FILE_NAME));

        assertEquals(
                "./" + FILE_NAME,
                launch(Map.of(), List.of("sh", "-c", script)).finish().expect(0).out());
    }

    private static void expectText(Outcome outcome) {
        assertFalse(ACTIVE.matcher(outcome.out() + outcome.err()).find(), outcome::toString);
    }
}
