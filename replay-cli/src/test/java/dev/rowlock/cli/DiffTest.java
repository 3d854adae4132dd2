package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DiffTest extends CommandTestBase {
    private static final String DRILL = " --inject 100:pilots.hp:1";

    @Test
    void twoRecordingsOfOneMatchAreTheSameAsFarAsBothGo() {
        Outcome outcome = diff(dungeon("a", ""), dungeon("b", "--ticks 120")).expect(0);
        assertEquals("same 120", keys(outcome.json(), "kind tick"));
        assertTrue(outcome.out().contains("a.replay goes on alone to tick 200"), outcome::out);
    }

    @Test
    void anotherSeedIsDifferentSetup() {
        JsonNode finding =
                diff(dungeon("a", ""), dungeon("b", "--seed 8")).expect(10).json();
        assertEquals("setup 0 the seed 7 8", keys(finding, "kind tick subject left right"));
        assertTrue(finding.at("/notes/0").stringValue().startsWith("These are different matches"));
    }

    @Test
    void twoFilesOfOneNameAreToldApart() throws IOException {
        Path anns = record("match.replay", "--ticks 5");
        Path bos = Files.copy(anns, Files.createDirectory(folder.resolve("bo")).resolve("match.replay"));

        assertEquals(
                List.of("match.replay (left)", "match.replay (right)"),
                diff(anns, bos).expect(0).json().get("sides").findValuesAsString("name"));
    }

    @Test
    void aModIsNamedByItsValues() throws IOException {
        Path mod = DungeonContent.withQuickLevelUp(folder);
        Path modded = folder.resolve("modded.replay");
        run("record --seed 7 --ticks 1 --out", modded, "--content", mod).expect(0);

        String notes = diff(dungeon("a", "--ticks 1"), modded)
                .expect(10)
                .json()
                .get("notes")
                .toString();

        assertTrue(notes.matches(".*In the content, \\w+\\.json/\\S+ is \\S+ vs .*"), notes);
        assertTrue(notes.contains("modded.replay is not this build's own") && !notes.contains("a.replay"), notes);
    }

    @Test
    void anotherPartyIsDifferentInput() {
        JsonNode finding =
                diff(dungeon("a", ""), dungeon("b", "--pilots 3")).expect(10).json();
        assertEquals("input", keys(finding, "kind"));
        assertFalse(finding.has("table"));
        assertTrue(finding.get("notes").toString().contains("is no desync"), finding::toString);
    }

    @Test
    void inputThatDiffersBetweenChecksumsDoesNotRuleOutADesync() throws IOException {
        Path jar = weatherGame("weather", 1, "");
        Path[] replays = {weather("a", jar, ""), weather("b", jar, " --inject 35:sky.cloud:1")};
        JsonNode finding = diff(replays[0], replays[1]).expect(10).json();
        assertEquals("input 30", keys(finding, "kind lastAgreedTick"));
        assertTrue(finding.get("notes").toString().contains("may have parted first"), finding::toString);
    }

    @Test
    void statesThatAreAlikeAgainAreNotTakenForRunsThatNeverParted() throws IOException {
        Path jar = weatherGame("weather", 1, "");
        Path other = weatherGame("other", 1, "sky.cloud[0] = rules.tick() == 35 ? 1 : 0;");
        Path[] replays = {weather("a", jar, ""), weather("b", other, "")};

        JsonNode states = diff(saveFinalState(replays[0]), saveFinalState(replays[1]))
                .expect(0)
                .json();
        assertEquals("No difference at tick 120.", keys(states, "message"));
        assertTrue(states.get("notes").toString().contains("differed earlier"), states::toString);

        Path[] ends = {folder.resolve("a-end.replay"), folder.resolve("b-end.replay")};
        run("trim --from 70 --game-jar", jar, replays[0], "--out", ends[0]).expect(0);
        run("trim --from 70 --game-jar", other, replays[1], "--out", ends[1]).expect(0);
        assertEquals(
                "Different state by tick 70.", diff(ends[0], ends[1]).expect(10).text("message"));
    }

    @Test
    void printedCommandsRepeatTheGameJarForTheReplayThatItMade() throws IOException {
        Path old = weather("old", weatherGame("first", 1, ""), "");
        Path jar = weatherGame("second", 2, "sky.cloud[0] = rules.tick() == 35 ? 1 : 0;");
        Path again = folder.resolve("new.replay");
        Path page = folder.resolve("page.html");

        String hint = run("resimulate", old, "--game-jar", jar, "--out", again)
                .expect(0)
                .out();
        JsonNode finding =
                diff(old, again, "--game-jar", jar, "--html", page).expect(10).json();

        assertTrue(hint.contains("--game-jar '" + jar + "'"), hint);
        assertEquals(
                List.of(false, true, true),
                finding.get("commands")
                        .valueStream()
                        .map(command -> command.stringValue().endsWith(" --game-jar '" + jar + "'"))
                        .toList());
        assertFalse(Files.readString(page).contains(folder.toString()));
    }

    @Test
    void checksumsAloneGiveAWindowAndTheCommandsThatNarrowIt() throws IOException {
        Path[] replays = {dungeon("a", ""), dungeon("b", DRILL)};
        JsonNode finding = diff(replays[0], replays[1]).expect(10).json();
        JsonNode unaided = diff(replays[0], replays[1], "--game-jar", GameJar.build(folder, "dungeon"))
                .json();
        assertEquals("state false 90 120 left", keys(finding, "kind exact lastAgreedTick tick agreesWith"));
        assertFalse(finding.has("system") || finding.has("source"));
        assertTrue(finding.get("notes").toString().contains("record both again with --trace"), finding::toString);
        assertFalse(finding.get("commands").toString().contains("resimulate"));
        String command = unaided.at("/commands/0").stringValue();
        assertTrue(command.matches("rowlock resimulate .+a.replay'? --trace --out left.replay"), command);
        assertTrue(command.contains(folder.toString()), command);
    }

    @Test
    void aChecksumOnEveryTickGivesTheTickAndTheValue() {
        JsonNode finding = diff(dungeon("a", "--checksum-every 1" + DRILL), dungeon("b", "--checksum-every 1"))
                .expect(10)
                .json();
        assertEquals("true 100 pilots 1 hp right", keys(finding, "exact tick table index column agreesWith"));
        assertEquals(1, finding.get("left").asInt() ^ finding.get("right").asInt());
    }

    @Test
    void tracesGiveTheTickTheStepAndTheValue() {
        JsonNode finding = diff(dungeon("a", "--trace"), dungeon("b", "--trace" + DRILL))
                .expect(10)
                .json();
        assertEquals(
                "true 99 100 (end of row) pilots 1 hp not-written",
                keys(finding, "exact lastAgreedTick tick system table index column cause"));
        assertEquals(1, finding.get("left").asInt() ^ finding.get("right").asInt());
    }

    @Test
    void anExcerptIsComparedOverTheTicksThatBothHold() {
        Path whole = dungeon("a", "");
        Path part = folder.resolve("part.replay");
        run("trim --from 50 --to 150", whole, "--out", part).expect(0);
        assertEquals("same 150", keys(diff(part, whole).expect(0).json(), "kind tick"));
        assertEquals("90 120", keys(diff(dungeon("b", DRILL), part).expect(10).json(), "lastAgreedTick tick"));
    }

    @Test
    void savedStatesGiveTheValuesButNoMoreThanThat() {
        Path left = saveFinalState(dungeon("a", "--ticks 100"));
        Path right = saveFinalState(dungeon("b", "--ticks 100" + DRILL));
        JsonNode finding = diff(left, right).expect(10).json();
        assertEquals("state false 100 pilots 1 hp", keys(finding, "kind exact tick table index column"));
        assertFalse(finding.has("lastAgreedTick"));
        assertEquals("same", diff(left, left).expect(0).text("kind"));
        run("diff", left, folder.resolve("a.replay")).expectSentence(2, "saved state");
    }

    @Test
    void aGameJarsBugIsNamedByLineOnlyWithTheRecordedBytecode() throws IOException {
        Path jar = clockGame("recorded", "");
        Path[] replays = {folder.resolve("a.replay"), folder.resolve("b.replay")};
        for (Path replay : replays) {
            run("record --ticks 60 --seed 1 --trace --game-jar", jar, "--out", replay)
                    .expect(0);
        }
        String keys = "tick system table column";

        JsonNode recorded = diff(replays[0], replays[1], "--game-jar", jar).json();
        JsonNode rebuilt = diff(replays[0], replays[1], "--game-jar", clockGame("rebuilt", "\n"))
                .json();
        JsonNode absent = diff(replays[0], replays[1]).json();

        assertEquals("unstable-statement", keys(recorded, "cause"));
        assertTrue(keys(recorded, "source").endsWith("(Sundial.java:9)"), recorded::toString);
        for (JsonNode finding : List.of(recorded, rebuilt, absent)) {
            assertEquals("20 shadow dial angle", keys(finding, keys));
        }
        assertFalse(rebuilt.has("source") || absent.has("source"));
        assertTrue(rebuilt.get("notes").toString().contains("bytecode is not the recorded one"));
        assertTrue(absent.get("notes").toString().contains("no game 'sundial'"));
    }

    @Test
    void aLiveDrillLeavesBundlesThatOpenUnderOtherRulesAndMakeAPage() throws IOException {
        Running host = start("host --bot --json --port 0 --ticks 90");
        Outcome joined = run("join --bot --json --inject 20:pilots.hp:1 --name <script>&", host.address())
                .expect(10)
                .expectToSay("The desync bundle is ");
        Outcome hosted = host.finish().expect(10);
        String cell = "tick table index column";
        assertEquals("20 pilots 1 hp", keys(joined.json().at("/desyncs/0"), cell));
        assertEquals(hosted.json().get("desyncs"), joined.json().get("desyncs"));
        assertEquals(2, filesIn(dataFolder().resolve("desyncs")).size());
        String bundle = joined.json().at("/bundles/0").stringValue();

        Path otherRules = GameJar.build(folder, "dungeon");
        JsonNode unaided = diff(bundle, "--game-jar", otherRules).expect(10).json();
        assertEquals("20 pilots 1 hp", keys(unaided, cell));
        assertFalse(unaided.has("agreesWith"));
        assertEquals("dungeon 20", keys(run("info --json", bundle).expect(0).json(), "game desyncTick"));
        assertTrue(run("checksums", bundle).expect(0).out().startsWith("30 "));
        Outcome inspected =
                run("inspect --json", bundle, "--game-jar", otherRules).expect(0);
        assertEquals(keys(joined.json().at("/desyncs/0"), "hostChecksum"), inspected.text("checksum"));
        assertEquals(19, run("inspect --json --at 19", bundle).expect(0).number("tick"));
        run("inspect --at 5", bundle).expectSentence(2, "19 and 20");

        Path page = folder.resolve("report.html");
        diff(bundle, "--html", page).expect(10);
        String html = Files.readString(page);
        assertTrue(html.contains("the joiner &lt;script&gt;&amp;") && html.contains("pilots[1].hp"));
        assertFalse(html.contains("<script") || html.contains(folder.toString()));
        assertEquals(3, html.split("src=\"data:image/png", -1).length);
        run("diff", bundle, "--html", page).expectSentence(30, "--force");
        run("diff --force", bundle, "--html", bundle).expectSentence(30, "being read");

        JsonNode replays =
                diff(hosted.text("replay"), joined.text("replay")).expect(10).json();
        assertEquals("0 30", keys(replays, "lastAgreedTick tick"));
        assertTrue(replays.get("notes").toString().contains("has a bundle"));
    }

    @Test
    void damageIsNeverTakenForADifference() throws IOException {
        Path sound = dungeon("a", "");
        byte[] bytes = Files.readAllBytes(sound);
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length - 20));
        assertEquals("same", diff(sound, cut).expect(11).text("kind"));
        bytes[bytes.length - 200] ^= 1;
        run("diff", sound, Files.write(folder.resolve("bad.replay"), bytes)).expectSentence(30, "damaged");
        run("diff", sound).expectSentence(2, "second file");
        run("diff", Files.writeString(folder.resolve("a.desync"), "text")).expectSentence(30, "not a Rowlock desync");
    }

    private Outcome diff(Object... arguments) {
        return run("diff --json", arguments);
    }

    /** Options that are given take the place of the defaults. */
    private Path dungeon(String name, String options) {
        String defaults = Stream.of("--seed 7", "--ticks 200", "--pilots 2")
                .filter(option -> !options.contains(option.substring(0, option.indexOf(' '))))
                .collect(Collectors.joining(" "));
        Path file = folder.resolve(name + ".replay");
        run(("record " + defaults + " " + options.strip()).strip(), "--out", file)
                .expect(0);
        return file;
    }

    private Path saveFinalState(Path replay) {
        Path state = Path.of(replay + ".state");
        run("inspect", replay, "--out", state).expect(0);
        return state;
    }

    private Path clockGame(String name, String prefix) throws IOException {
        String source = """
                package garden;
                import dev.rowlock.sim.*;
                public class Sundial implements Game<String> {
                    public String id() { return "sundial"; }
                    public int rulesVersion() { return 1; }
                    public String define(Rules rules) {
                        var dial = new dev.rowlock.sim.state.FixedTable(rules.state(), "dial", 2) { int[] angle = integer("angle"); };
                        rules.system("shadow", () -> {
                            dial.angle[1] = rules.tick() < 20 ? 0 : (int) System.nanoTime();
                        });
                        return "";
                    }
                    public java.util.Optional<Bot> bot(String world, int pilot, long seed) { return java.util.Optional.of(intent -> {}); }
                }
                """;
        Path own = Files.createDirectory(folder.resolve(name));
        return GameJar.build(own, "garden.Sundial", prefix + source);
    }

    private Path weather(String name, Path jar, String options) {
        Path file = folder.resolve(name + ".replay");
        run("record --ticks 120" + options + " --game-jar", jar, "--out", file).expect(0);
        return file;
    }

    /** Its bot opens an umbrella when it sees the second cloud. */
    private Path weatherGame(String name, int rulesVersion, String statement) throws IOException {
        String source = """
                package garden;
                import dev.rowlock.sim.*;
                public class Weather implements Game<Weather.Sky> {
                    public static class Sky extends dev.rowlock.sim.state.FixedTable {
                        int[] cloud = integer("cloud");
                        dev.rowlock.sim.input.Press umbrella;
                        Sky(Rules rules) { super(rules.state(), "sky", 2); umbrella = rules.input().press("umbrella"); }
                    }
                    public String id() { return "weather"; }
                    public int rulesVersion() { return %d; }
                    public Sky define(Rules rules) {
                        var sky = new Sky(rules);
                        rules.system("drift", () -> { %s });
                        return sky;
                    }
                    public java.util.Optional<Bot> bot(Sky sky, int pilot, long seed) {
                        return java.util.Optional.of(intent -> { if (sky.cloud[1] != 0) intent.press(sky.umbrella); });
                    }
                }
                """.formatted(rulesVersion, statement);
        return GameJar.build(Files.createDirectory(folder.resolve(name)), "garden.Weather", source);
    }

    private static String keys(JsonNode node, String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> node.required(name).asString())
                .collect(Collectors.joining(" "));
    }
}
