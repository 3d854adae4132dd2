package dev.rowlock.net.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Build;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.ReplayException.Kind;
import dev.rowlock.net.replay.Summary.Pilot;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.MatchCommands;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("a match.replay");
    }

    @Test
    void theHeaderHoldsAllThatStartsASimulation() throws ReplayException {
        Voyage.record(file, Drift.SOUND, 1);
        Simulation<?> original = new Voyage(Drift.SOUND).simulation;
        try (Replay replay = Replay.open(file)) {
            ReplayHeader header = replay.header();
            assertEquals(original.setup(), replay.setup());
            assertEquals(original.identity(), header.rules());
            assertEquals(original.state().schema(), header.schema());
            assertEquals(original.setup().content().hash(), header.contentHash());
            assertEquals(Build.of(Drift.SOUND), header.build());
            assertEquals(List.of(1, 5), List.of(header.formatVersion(), header.tickRate()));
            assertTrue(header.platform().contains(System.getProperty("os.arch")));
        }
    }

    @Test
    void rowsComeBackAsTheyWereApplied() throws ReplayException {
        var applied = new ArrayList<String>();
        new Voyage(Drift.SOUND)
                .watchedBy((simulation, row) -> applied.add(describe(row)))
                .board()
                .sail(400);
        Voyage.record(file, Drift.SOUND, 400);
        try (Replay replay = Replay.open(file)) {
            assertEquals(applied, describeAll(replay.rows()));
            assertEquals(
                    applied.subList(2 + 300, applied.size()),
                    describeAll(replay.rowsAfter(replay.keyframes().get(2))));
        }
    }

    @Test
    void keyframesAreTheStatesAtTheStartEveryThirtySecondsAndAtTheEnd() throws ReplayException {
        Voyage.record(file, Drift.SOUND, 400);
        try (Replay replay = Replay.open(file)) {
            List<Keyframe> keyframes = replay.keyframes();
            assertEquals(
                    List.of(Keyframe.Type.START, Keyframe.Type.PERIODIC, Keyframe.Type.PERIODIC, Keyframe.Type.FINAL),
                    keyframes.stream().map(Keyframe::type).toList());
            assertEquals(
                    List.of(0, 150, 300, 400),
                    keyframes.stream().map(Keyframe::tick).toList());
            var expected = new Voyage(Drift.SOUND).board().sail(300).simulation.state();
            assertEquals(expected.dump(), replay.state(keyframes.get(2)).dump());
            assertEquals(expected.chain(), replay.state(keyframes.get(2)).chain());
        }
    }

    @Test
    void theSummaryCountsPilotsPressesCommandsAndBytes() throws IOException, ReplayException {
        Voyage voyage = new Voyage(Drift.SOUND);
        MatchCommands commands = voyage.simulation.matchCommands();
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            voyage.watchedBy(recorder).board().sail(100);
            voyage.hold(commands.pause(), 0).hold(commands.resume(), Command.HOST);
            voyage.hold(commands.leave(1), Command.HOST).hold(commands.join(1, 7, "Third"), Command.HOST);
            voyage.sail(60);
            recorder.onEnd(new Ending(Ending.Reason.HOST_QUIT, "The host left."));
        }
        Summary summary = summarise();
        assertEquals(
                List.of(new Pilot(0, "Left", 0), new Pilot(1, "Right \u26f5", 4), new Pilot(1, "Third", 2)),
                summary.pilots());
        assertEquals(Map.of("join", 3L, "leave", 1L, "pause", 1L, "resume", 1L), summary.commands());
        assertEquals(160, summary.ticks());
        assertEquals(160 + 6, summary.rows());
        assertEquals(5 + 6, summary.checksumRows());
        assertEquals(Optional.of("host-quit"), summary.ended());
        assertEquals(OptionalLong.of(voyage.simulation.checksum()), summary.checksum());
        assertEquals(Files.size(file), summary.fileBytes());
        List<Long> starts = summary.keyframes().stream().map(Keyframe::position).toList();
        assertTrue(summary.rowBytes() > 0 && summary.rowBytes() < starts.get(2) - starts.get(0));
        assertTrue(summary.rowBytes() + summary.keyframeBytes() > starts.get(2) - starts.get(0));
    }

    @Test
    void aRecordingBegunInMidMatchKnowsWhoWasThere() throws ReplayException {
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            new Voyage(Drift.SOUND).board().sail(60).watchedBy(recorder).sail(40);
        }
        Summary summary = summarise();
        assertEquals(List.of(new Pilot(0, "Left", 0), new Pilot(1, "Right \u26f5", 2)), summary.pilots());
        assertEquals(Keyframe.Type.JOIN, summary.keyframes().get(0).type());
        assertEquals(100, summary.ticks());
        assertFalse(summary.isComplete());
    }

    @Test
    void rowsOfTheLargestSizeThatDoNotCompressComeBackWhole() throws ReplayException {
        Voyage voyage = new Voyage(Drift.SOUND);
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            voyage.watchedBy(recorder);
            var noise = new Random(1);
            for (int i = 0; i < 20; i++) {
                voyage.tickUnseen();
                voyage.row.commands().add(200, 0, CommandList.MAX_VALUES);
                for (int position = 0; position < CommandList.MAX_VALUES; position++) {
                    voyage.row.commands().setValue(0, position, noise.nextInt());
                }
                voyage.publish();
            }
        }
        assertEquals(Map.of("#200", 20L), summarise().commands());
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            var noise = new Random(1);
            while (rows.next()) {
                for (int position = 0; position < CommandList.MAX_VALUES; position++) {
                    assertEquals(noise.nextInt(), rows.row().commands().value(0, position));
                }
            }
        }
    }

    @Test
    void twoPilotsWhoseAimNeverRestsTakeAtMostEightBytesATick() throws IOException, ReplayException {
        int ticks = 1_800;
        int liveRowsPerBlock = 45;
        var codec = new RowCodec();
        var encoded = new ByteWriter(RowCodec.MAX_ROW_BYTES);
        var hands = new Random(1);
        var row = new Row();
        try (var writer = new ReplayWriter(FileDestination.tryOut(file, false), 0, 0)) {
            for (int tick = 1; tick <= ticks; tick++) {
                long[] before = {row.input(0), row.input(1)};
                row.resetAsTick();
                row.setAddress(0, tick, tick);
                for (int pilot = 0; pilot < before.length; pilot++) {
                    // The dungeon's layout: ten bits of movement, then ten of aim, here up to 7 degrees a tick.
                    long movement = hands.nextInt(10) == 0 ? hands.nextInt(1024) : before[pilot] & 1023;
                    long aim = ((before[pilot] >> 10) + hands.nextInt(-20, 21)) & 1023;
                    row.setInput(pilot, aim << 10 | movement);
                }
                if (tick % Voyage.CHECKSUM_TICKS == 0) {
                    row.setChecksum(hands.nextLong(), hands.nextLong());
                }
                codec.encode(row, encoded.reset());
                writer.addEntry(encoded.buffer(), 0, encoded.length());
                if (tick % liveRowsPerBlock == 0) {
                    writer.flushRows();
                }
            }
        }
        assertTrue(Files.size(file) <= 8L * ticks, Files.size(file) + " bytes");
    }

    @Test
    void theSameMatchRecordedOfflineGivesTheSameBytes() throws IOException, ReplayException {
        Voyage.record(file, Drift.SOUND, 5_000);
        byte[] first = Files.readAllBytes(file);
        Voyage.record(file, Drift.SOUND, 5_000);
        assertArrayEquals(first, Files.readAllBytes(file));
    }

    @Test
    void theFileHoldsNeitherTheEndingsMessageNorItsOwnPath() throws IOException, ReplayException {
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            new Voyage(Drift.SOUND).watchedBy(recorder).board().sail(10);
            recorder.onEnd(new Ending(Ending.Reason.LOST, "Lost the link to 192.0.2.7:4000."));
        }
        var text = new StringBuilder();
        Blocks.read(file).forEach(block -> text.append(new String(block.raw(), UTF_8)));
        assertTrue(text.toString().contains("lost"));
        assertFalse(text.toString().contains("192.0.2.7"));
        assertFalse(text.toString().contains("a match"));
    }

    @Test
    void aMissingFileAFolderAndOtherFilesAreEachNamed() throws IOException {
        assertEquals(Kind.MISSING, refusalOf(file).kind());
        assertEquals(Kind.NOT_A_REPLAY, refusalOf(file.getParent()).kind());
        assertEquals(Kind.NOT_A_REPLAY, refusalOf(Files.createFile(file)).kind());
        assertEquals(
                file + " is not a Rowlock replay; choose a .replay file.",
                refusalOf(Files.writeString(file, "A list of things to buy")).getMessage());
    }

    private Summary summarise() throws ReplayException {
        try (Replay replay = Replay.open(file)) {
            return replay.summary();
        }
    }

    private static ReplayException refusalOf(Path path) {
        return assertThrows(ReplayException.class, () -> Replay.open(path));
    }

    private static List<String> describeAll(RowCursor cursor) throws ReplayException {
        try (cursor) {
            var rows = new ArrayList<String>();
            while (cursor.next()) {
                rows.add(describe(cursor.row()));
            }
            return rows;
        }
    }

    private static String describe(Row row) {
        return List.of(row.sequence(), row.tick(), row.isTick(), row.commands().size()) + " "
                + List.of(row.input(0), row.input(1), row.checksum(), row.chain());
    }
}
