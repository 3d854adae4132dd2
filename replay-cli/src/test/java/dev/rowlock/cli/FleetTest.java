package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class FleetTest extends CommandTestBase {
    private static final int SHARDS = 3;

    @Test
    void shardsCoverEveryReplayOnceWhereverTheFolderIsAndWhateverIsAdded() throws IOException {
        Path original = record("original", "--ticks 5");
        Path here = collection("here", original, 12);
        Path elsewhere = collection("mounted/elsewhere", original, 15);
        var covered = new ArrayList<String>();

        for (int shard = 1; shard <= SHARDS; shard++) {
            List<String> share = shareOf(here, shard);
            assertFalse(share.isEmpty());
            assertTrue(shareOf(elsewhere, shard).containsAll(share));
            covered.addAll(share);
        }

        assertEquals(12, covered.size());
        assertEquals(12, Set.copyOf(covered).size());
    }

    @Test
    void anExtensionInCapitalsIsFoundAndARenamedReplayIsMentioned() throws IOException {
        Path file = record("A.REPLAY", "--ticks 5");
        Files.copy(file, folder.resolve("b.replay.txt"));

        Outcome verified = run("verify --json", folder).expectSentence(0, "Skipped", "b.replay.txt");

        assertEquals(List.of(file.toString()), verified.results("file"));
    }

    @Test
    void anEmptyShardPassesButAMissingFolderFailsInEveryShard() {
        Path file = record("a.replay", "--ticks 5");
        int verified = 0;
        for (int shard = 1; shard <= SHARDS; shard++) {
            String verify = "verify --json --shard " + shard + "/" + SHARDS;
            verified += run(verify, file).expect(0).results("file").size();
            run(verify, folder.resolve("missing")).expect(30);
        }
        assertEquals(1, verified);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/3", "4/3", "1/0", "2", "a/b", "-1/2"})
    void aWrongShardIsWrongUsage(String shard) {
        run("verify", folder, "--shard=" + shard).expectSentence(2, "from 1 to N");
    }

    @Test
    void theReportHasACaseForEachFileAndItsNamesStayText() throws Exception {
        Path ok = record("a&b's.replay", "--ticks 5");
        Path diverged = record("diverged.replay", "--ticks 60 --mode reads-clock");
        Path missing = folder.resolve("]]&amp;.replay");
        Path report = folder.resolve("report.xml");

        run("verify --junit", report, ok, diverged, missing).expect(10);

        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertEquals(
                List.of("3", "1", "1"),
                Stream.of("tests", "failures", "errors")
                        .map(suite::getAttribute)
                        .toList());
        assertEquals(ok.toString(), first(suite, "testcase").getAttribute("name"));
        assertEquals("diverged", first(suite, "failure").getAttribute("type"));
        assertTrue(first(suite, "error").getTextContent().contains(missing.toString()));
    }

    @Test
    void aReportThatCannotBeWrittenFailsBeforeAnythingIsVerified() throws IOException {
        Path file = record("a.replay", "--ticks 5");
        Path report = Files.writeString(folder.resolve("report.xml"), "kept");

        assertEquals(
                "",
                run("verify --junit", report, file)
                        .expectSentence(30, "--force")
                        .out());
        assertEquals(
                "",
                run("verify --junit", folder.resolve("no/r.xml"), file)
                        .expectSentence(30, "Cannot write")
                        .out());
        run("verify --force --junit", file, file).expectSentence(2, "not a replay");

        assertEquals("kept", Files.readString(report));
        run("verify --force --junit", report, file).expect(0);
    }

    private Path collection(String name, Path original, int count) throws IOException {
        Path root = folder.resolve(name);
        for (int i = 0; i < count; i++) {
            Files.copy(
                    original, Files.createDirectories(root.resolve("day" + i)).resolve("match.replay"));
        }
        return root;
    }

    private List<String> shareOf(Path root, int shard) {
        return run("verify --json --shard " + shard + "/" + SHARDS, root).expect(0).results("file").stream()
                .map(file -> root.relativize(Path.of(file)).toString())
                .toList();
    }

    private static Element first(Element parent, String tag) {
        return (Element) parent.getElementsByTagName(tag).item(0);
    }
}
