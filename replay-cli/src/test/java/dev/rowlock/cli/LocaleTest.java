package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Turkish has other capitals, German another decimal mark and Arabic other digits. No JSON shows any of that. */
@Isolated
class LocaleTest extends CommandTestBase {
    private static final List<String> LOCALES = List.of("tr-TR", "de-DE", "ar-EG");

    private final StringBuilder transcript = new StringBuilder();

    /** Writes the dungeon's transcript into a folder, from a JVM that has had its locale from the start. */
    public static void main(String[] args) throws IOException {
        var test = new LocaleTest();
        test.folder = Path.of(args[0]);
        test.runOffline("dungeon");
        test.runLive();
        Files.writeString(test.folder.resolve("transcript"), test.transcript);
    }

    @Test
    void whatNeedsNoNetworkPrintsTheSame(@TempDir Path folders) throws IOException {
        Locale usual = Locale.getDefault();
        var transcripts = new ArrayList<String>();
        try {
            for (String tag :
                    Stream.concat(Stream.of("en-US"), LOCALES.stream()).toList()) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                folder = Files.createDirectory(folders.resolve(tag));
                transcript.setLength(0);
                runOffline("pong");
                transcripts.add(transcript.toString());
            }
        } finally {
            Locale.setDefault(usual);
        }

        transcripts.forEach(each -> assertEquals(transcripts.get(0), each));
    }

    @Tag("slow")
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    @Test
    void everyCommandPrintsTheSameInAJvmThatStartsInTheLocale() throws IOException {
        String english = transcriptIn(Locale.US);

        for (String tag : LOCALES) {
            assertEquals(english, transcriptIn(Locale.forLanguageTag(tag)), tag);
        }
    }

    private String transcriptIn(Locale locale) throws IOException {
        Path own = Files.createDirectory(folder.resolve(locale.toLanguageTag()));
        List<String> command = OwnProcess.java(
                LocaleTest.class,
                List.of(own.toString()),
                "-Duser.language=" + locale.getLanguage(),
                "-Duser.country=" + locale.getCountry());
        launch(Map.of(), command).finish().expect(0);
        return Files.readString(own.resolve("transcript"));
    }

    private void runOffline(String game) throws IOException {
        Path sound = folder.resolve("sound.replay");
        Path faulty = folder.resolve("faulty.replay");
        Path mod = folder.resolve("mod");
        Path page = folder.resolve("page.html");
        Path report = folder.resolve("report.xml");
        String record = "record --ticks 120 --pilots 2 --trace --game " + game;

        note(0, record + " --out", sound);
        note(0, record + " --inject 120:match.tick --out", faulty);
        note(2, record + " --net-loss 0.5 --out", faulty);
        note(10, "verify --junit", report, sound, faulty, folder.resolve("missing"));
        note(10, "diff --html", page, sound, faulty);
        note(0, "info", sound);
        note(0, "checksums", sound);
        note(0, "inspect --at 100", sound);
        note(0, "events", sound);
        note(0, "trim --from 10 --to 20 --out", folder.resolve("trimmed"), sound);
        note(0, "resimulate --out", folder.resolve("again"), faulty);
        note(0, "render --at 3 --width 64 --height 64 --out", folder.resolve("a.PNG"), sound);
        note(0, "watch --speed 0.5", sound);
        if (game.equals("dungeon")) {
            note(0, "content export", mod);
            note(0, "content check", mod);
            note(10, "lint", GameJar.holding(folder, CounterGame.class));
            note(0, "probe");
        }
        add(Files.readString(report));
        add(Files.readString(page));
    }

    private void runLive() throws IOException {
        Running relay = start("relay --json --port 0");
        relay.awaitSaying("Ctrl-C");
        relay.interrupt();
        noteShape(relay.finish().expect(0));
        Running host = start("host --json --bot --port 0 --ticks 60");
        noteShape(run("join --json --bot --net-loss 0.5 --inject 10:pilots.hp:0", host.address())
                .expect(10));
        noteShape(host.finish().expect(10));
        noteShape(run("play --json --bot --mode delve --character Iris --ticks 30")
                .expect(0));
        noteShape(run("demo --json --ticks 30").expect(0));
        add(filesIn(dataFolder().resolve("characters/dungeon")).toString());
    }

    private void note(int exitCode, String words, Object... more) {
        Outcome outcome =
                run(words, Stream.concat(Stream.of(more), Stream.of("--json")).toArray());
        add(outcome.expect(exitCode).json().toPrettyString());
    }

    /** The network decides a live match's figures and checksums, so those are compared only by their digits' script. */
    private void noteShape(Outcome outcome) {
        add(outcome.json().toPrettyString().replace(folder.toString(), "").replaceAll("[0-9a-f]+", "#"));
    }

    private void add(String text) {
        String own = folder.toString();
        transcript
                .append(text.replace(own, "").replace(own.replace("\\", "\\\\"), ""))
                .append('\n');
    }
}
