package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Build;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.TableKind;
import dev.rowlock.sim.state.TableSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files that {@link Samples} wrote under each released format. Every later build must read these values from them. */
class StoredFormatsTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/stored/format-1");
    private static final String RIGHT = "Right \u26f5";

    @Test
    void aReplayGivesItsHeader() throws ReplayException {
        try (Replay replay = Replay.open(FORMAT_1.resolve("match.replay"))) {
            ReplayHeader header = replay.header();

            assertEquals(1, header.formatVersion());
            assertEquals(new RulesIdentity("drift", 1, 0x88eb5a232b81b905L, 1), header.rules());
            assertEquals(new Build("unpackaged", 0x1ac12cf541478d72L), header.build());
            assertTrue(header.platform().startsWith("Linux amd64, OpenJDK"));
            assertEquals(5, header.tickRate());
            assertEquals(List.of("join", "leave", "pause", "resume", "patch"), header.commandNames());
            assertEquals(
                    "leave from HOST[pilot[0] 0..7]",
                    header.commandDeclarations().get(1));
            assertEquals(List.of("steer=axis in 8", "hop=press of 1 in 1"), header.controlDeclarations());
            assertEquals(List.of("(commands)", "sail", "moor", "(end of row)"), header.stepNames());
            assertEquals(0x100, header.pressMask());
            assertEquals(0x344c320ab8ed885bL, header.contentHash());
            assertEquals(new Setup(42, Map.of("sea", "rough"), Samples.GAME.content()), replay.setup());
        }
    }

    @Test
    void aReplayGivesItsRowsAndKeyframes() throws ReplayException {
        try (Replay replay = Replay.open(FORMAT_1.resolve("match.replay"));
                RowCursor rows = replay.rows()) {
            Summary summary = replay.summary();

            assertEquals(List.of(164L, 9L), List.of(summary.rows(), summary.checksumRows()));
            assertEquals(List.of(new Summary.Pilot(0, "Left", 0), new Summary.Pilot(1, RIGHT, 6)), summary.pilots());
            assertEquals(Map.of("join", 2L, "pause", 1L, "resume", 1L), summary.commands());
            assertEquals(Optional.of("finished"), summary.ended());
            assertEquals(OptionalLong.of(8971116198190432052L), summary.checksum());
            assertEquals(
                    new Timeline(
                            List.of(
                                    new Keyframe(Keyframe.Type.START, 0, 6956601190125274481L, 0, 755),
                                    new Keyframe(
                                            Keyframe.Type.PERIODIC,
                                            150,
                                            341485305589407587L,
                                            -50328764894828987L,
                                            1290),
                                    new Keyframe(
                                            Keyframe.Type.FINAL, 160, 8971116198190432052L, 454803798707251886L, 1594)),
                            160,
                            true),
                    replay.timeline());
            assertIsTick150(replay.state(replay.keyframes().get(1)));
            while (rows.row().tick() < 25) {
                assertTrue(rows.next());
            }
            assertEquals(
                    List.of(17L, 458L), List.of(rows.row().input(0), rows.row().input(1)));
        }
    }

    @Test
    void aSavedStateGivesItsPilotsAndValues() throws ReplayException {
        try (Replay replay = Replay.open(FORMAT_1.resolve("saved.replay"))) {
            assertEquals(Map.of(0, "Left", 1, RIGHT), replay.header().pilotsAtStart());
            assertEquals(Optional.of("saved"), replay.summary().ended());
            assertEquals(
                    List.of(new Keyframe(Keyframe.Type.JOIN, 150, 341485305589407587L, -50328764894828987L, 775)),
                    replay.keyframes());
            assertIsTick150(replay.state(replay.keyframes().get(0)));
        }
    }

    @Test
    void aJoinersReplayGivesItsHealAndABundleTheSameDesync() throws ReplayException {
        DesyncBundle bundle = DesyncBundle.read(FORMAT_1.resolve("fault.desync"));
        Desync desync = bundle.desync();
        Schema schema = bundle.header().schema();
        var ticks = new ArrayList<Integer>();
        bundle.forEachRow(row -> ticks.add(row.tick()));

        assertEquals(new Setup(1, Map.of("sea", "calm"), Samples.GAME.content()), bundle.setup());
        assertEquals(RIGHT, desync.joinerName());
        assertEquals(
                List.of(47, 47, 46, 1, 2),
                List.of(
                        desync.sequence(),
                        desync.tick(),
                        desync.lastAgreedTick(),
                        desync.dissenters(),
                        desync.peers()));
        assertEquals(890433536333853632L, desync.host().checksum());
        assertEquals(-2170373323083726487L, desync.joiner().checksum());
        assertEquals(List.of(Regatta.BOAT_X), desync.differingColumns(schema));
        assertEquals(List.of(new Difference("boats", 0, "x", "83", "82")), desync.differences(schema, 9));
        assertTrue(bundle.before().orElseThrow().dump("match").contains("tick=46"));
        assertEquals(IntStream.rangeClosed(31, 60).boxed().toList(), ticks);
        try (Replay replay = Replay.open(FORMAT_1.resolve("healed.replay"));
                RowCursor rows = replay.rows()) {
            assertEquals(
                    List.of(new RecordedDesync(30, 60, OptionalInt.of(62))),
                    replay.summary().desyncs());
            while (rows.row().tick() < 47) {
                assertTrue(rows.next());
            }
            Trace trace = rows.trace().orElseThrow();
            int x = schema.columnNames().indexOf(Regatta.BOAT_X);
            assertEquals(desync.host().columnHashes().get(x), trace.hash(2, x));
            assertEquals(desync.joiner().columnHashes().get(x), trace.hash(3, x));
        }
    }

    @Test
    void eachPlaysUnderItsOwnRulesAndIsOtherwiseNamedAsSound() {
        boolean sameRules = new Simulation<>(Samples.GAME, Setup.of(Samples.GAME, 0))
                        .identity()
                        .behaviourVersion()
                == 1;
        Map.of("match.replay", Status.OK, "saved.replay", Status.OK, "healed.replay", Status.HEALED)
                .forEach((name, status) -> {
                    Path file = FORMAT_1.resolve(name);
                    assertEquals(
                            sameRules ? status : Status.OTHER_RULES,
                            Verifier.cold(List.of(Samples.GAME), 1).verify(file).status());
                    assertEquals(
                            Status.OTHER_RULES,
                            Verifier.cold(List.of(), 1).verify(file).status());
                });
    }

    /** An earlier release would call a new kind or type damage, so one needs a new format version and new samples. */
    @Test
    void theNewestSamplesHoldEveryKindOfTableAndColumn() throws ReplayException {
        try (Replay replay =
                Replay.open(FORMAT_1.resolveSibling("format-" + Format.VERSION).resolve("saved.replay"))) {
            List<TableSchema> tables = replay.header().schema().tables();

            assertEquals(
                    Set.of(TableKind.values()),
                    tables.stream().map(TableSchema::kind).collect(Collectors.toSet()));
            assertEquals(
                    Set.of(ColumnType.values()),
                    tables.stream()
                            .flatMap(table -> table.columns().stream())
                            .map(ColumnSchema::type)
                            .collect(Collectors.toSet()));
        }
    }

    private static void assertIsTick150(Snapshot state) {
        assertEquals(-50328764894828987L, state.chain());
        assertEquals(
                """
                random
                  [0] wind=c1981439475ca484
                match
                  [0] tick=150 content=344c320ab8ed885b paused=0
                buoys $rows=3 $refused=0 $next=2
                  [0] $generation=1 $nextFree=0 depth=-0.5 heading=90deg colour=green gear=bell age=10000000000 visits=[1,-1]
                  [1] $generation=-1 $nextFree=0 depth=0 heading=0deg colour=red gear=none age=0 visits=[]
                  [2] $generation=1 $nextFree=0 depth=-1.5 heading=270deg colour=green gear=bell|light age=30000000000 visits=[3,-3]
                fish $rows=3 $refused=0 $next=0
                  [0] home=#4
                  [1] home=#5
                  [2] home=#6
                """,
                Stream.of("random", "match", "buoys", "fish").map(state::dump).collect(Collectors.joining()));
        assertTrue(state.dump("roster")
                .contains("[1] status=present identity=ffffffffffffff9b name=[82,105,103,104,116,32,9973]"));
        assertTrue(state.dump("boats").contains("[0] x=-5407 gust=4"));
    }
}
