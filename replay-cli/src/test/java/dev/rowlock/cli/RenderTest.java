package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenderTest extends CommandTestBase {
    private Path replay = Path.of("");
    private String lastChecksum = "";

    @BeforeEach
    void recordTwoBots() {
        replay = folder.resolve("match.replay");
        lastChecksum = run("record --json --game dungeon --pilots 2 --ticks 400 --out", replay)
                .expect(0)
                .text("checksum");
    }

    @Test
    void aPictureDependsOnTheTickAndThePilotAndNothingElse() throws IOException {
        Path first = folder.resolve("first.png");
        assertEquals(lastChecksum, render("--at 400 --json", first).expect(0).text("checksum"));
        BufferedImage image = ImageIO.read(first.toFile());
        assertEquals(List.of(320, 180), List.of(image.getWidth(), image.getHeight()));

        assertEquals(-1, Files.mismatch(first, rendered("--at 400")));
        assertNotEquals(-1, Files.mismatch(first, rendered("--at 399")));
        assertNotEquals(-1, Files.mismatch(first, rendered("--at 400 --pilot 2")));
        assertNotEquals(-1, Files.mismatch(first, rendered("--at 0")));
    }

    @Test
    void whatCannotBeDrawnIsRefusedAndWritesNothing() {
        Path picture = folder.resolve("out.png");

        render("--at 401", picture).expectSentence(2, "--at", "0 to 400");
        render("--at 9 --pilot 3", picture).expectSentence(2, "--pilot", "1 to 2");
        render("--at 9 --force", replay).expectSentence(2, ".png");
        render("--at 9", folder.resolve("missing/out.png")).expectSentence(30, "Cannot write");
        run("render --at 9 --out", picture, record("plain.replay", "--ticks 10"))
                .expectSentence(2, "no presenter");
        assertFalse(Files.exists(picture));
    }

    @Test
    void aStateThatTheRecordingPeerNeverHadIsDrawnWithAWarning() {
        run("record --force --ticks 60 --inject 35:pilots.hp --out", replay).expect(0);

        render("--at 40", folder.resolve("out.png")).expectSentence(10, "this build's state");
    }

    @Test
    void anExistingFileIsKeptUnlessForced() throws IOException {
        Path picture = Files.writeString(folder.resolve("out.png"), "mine");

        render("--at 9", picture).expectSentence(30, "--force");
        assertEquals("mine", Files.readString(picture));
    }

    private Path rendered(String options) {
        Path picture = folder.resolve("other.png");
        render(options + " --force", picture).expect(0);
        return picture;
    }

    private Outcome render(String options, Path picture) {
        return run("render --width 320 --height 180 " + options + " --out", picture, replay);
    }
}
