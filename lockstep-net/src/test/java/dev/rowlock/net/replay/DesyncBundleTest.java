package dev.rowlock.net.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.Testimony;
import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.FrameEncoder;
import dev.rowlock.net.replay.sbe.PreambleEncoder;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesyncBundleTest {
    private static final String ADDRESS = "host.example:4000";
    private static final Drift FAULTY = Drift.onTick(47, boats -> boats.x[1]++);

    @TempDir
    Path folder;

    private Simulation<?> simulation;

    @Test
    void aBundleHoldsAllTheEvidenceAndTheSetup() throws ReplayException {
        DesyncRecorder.Outcome outcome = playInto(folder.resolve("new/desyncs"));
        DesyncBundle bundle = DesyncBundle.read(outcome.file().orElseThrow());
        assertEquals(DesyncBundle.of(simulation, outcome.desync()), bundle);
        assertEquals(
                simulation.setup().content().hash(), bundle.setup().content().hash());
        assertEquals(
                List.of("(commands)", "sail", "(end of row)"), bundle.header().stepNames());
        Schema schema = bundle.header().schema();
        for (Testimony side : List.of(bundle.desync().host(), bundle.desync().joiner())) {
            assertEquals(side.checksum(), side.snapshot(schema).orElseThrow().checksum());
        }
        var ticks = new ArrayList<Integer>();
        bundle.forEachRow(row -> ticks.add(row.tick()));
        assertEquals(IntStream.rangeClosed(31, 60).boxed().toList(), ticks);
    }

    @Test
    void theFileIsAloneInItsFolderAndNamesNoPeerAddressOrPath() throws IOException, ReplayException {
        Path file = playInto(folder).file().orElseThrow();
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
        String name = file.getFileName().toString();
        assertTrue(name.matches("drift-\\d{8}-\\d{6}-tick-47-\\p{XDigit}{8}\\.desync"), name);
        String stored = Blocks.read(file).stream()
                .map(block -> new String(block.raw(), UTF_8))
                .collect(Collectors.joining());
        assertTrue(stored.contains("../evil"));
        assertFalse(stored.contains(ADDRESS) || stored.contains(folder.toString()));
    }

    @Test
    void aBundleCutChangedOrExtendedAnywhereIsRefusedInWords() throws IOException {
        byte[] whole = Files.readAllBytes(playInto(folder).file().orElseThrow());
        for (int at = 0; at < whole.length; at += QuickSlice.of(1, 5)) {
            assertRefused(Arrays.copyOf(whole, at));
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << (at % Byte.SIZE));
            assertRefused(changed);
        }
        assertRefused(Arrays.copyOf(whole, whole.length + 1));
    }

    @Test
    void evidenceThatLiesUnderARightCrcIsRefusedOrReadButNeverCrashes() throws IOException, ReplayException {
        List<Blocks.Block> blocks = Blocks.read(playInto(folder).file().orElseThrow());
        byte[] header = blocks.get(0).raw();
        int refused = 0;
        for (int at = 0; at < blocks.get(1).raw().length; at += QuickSlice.of(3, 15)) {
            byte[] evidence = blocks.get(1).raw().clone();
            evidence[at] = (byte) ~evidence[at];
            var bytes = new ByteArrayOutputStream();
            try (var writer = new BlockWriter(bytes)) {
                writer.writePreamble(FileKind.BUNDLE);
                writer.write(BlockKind.HEADER, header, header.length);
                writer.write(BlockKind.EVIDENCE, evidence, evidence.length);
            }
            try {
                DesyncBundle.read(replaceCopy(bytes.toByteArray()));
            } catch (ReplayException e) {
                assertEquals(ReplayException.Kind.DAMAGED, e.kind());
                refused++;
            }
        }
        assertTrue(refused > 0);
    }

    @Test
    void aFileOfAnotherKindIsNamedForWhatItIs() throws IOException, ReplayException {
        Path bundle = playInto(folder).file().orElseThrow();
        Path empty = Files.createFile(folder.resolve("empty"));
        Path replay = folder.resolve("match");
        Voyage.record(replay, Drift.SOUND, 1);

        Map.of(
                        bundle,
                        " is a desync bundle, not a Rowlock replay; open it with rowlock diff.",
                        empty,
                        " is empty, not a Rowlock replay; choose a .replay file.",
                        folder,
                        " is a folder, not a Rowlock replay; choose a .replay file.")
                .forEach((file, words) -> assertEquals(
                        file + words,
                        assertThrows(ReplayException.class, () -> Replay.open(file))
                                .getMessage()));
        Map.of(replay, " is a replay", folder, " is a folder")
                .forEach((file, words) -> assertEquals(
                        file + words + ", not a Rowlock desync bundle; choose a .desync file.",
                        assertThrows(ReplayException.class, () -> DesyncBundle.read(file))
                                .getMessage()));
    }

    @Test
    void aLaterFormatIsNamed() throws IOException {
        var bytes = new UnsafeBuffer(Files.readAllBytes(playInto(folder).file().orElseThrow()));
        new PreambleEncoder().wrap(bytes, 0).formatVersion(2);
        Blocks.reseal(bytes, 0, PreambleEncoder.ENCODED_LENGTH);

        var refusal = assertThrows(ReplayException.class, () -> DesyncBundle.read(replaceCopy(bytes.byteArray())));

        assertEquals(ReplayException.Kind.NEWER_FORMAT, refusal.kind());
        assertTrue(refusal.getMessage().contains("is in desync bundle format 2"), refusal.getMessage());
    }

    @Test
    void evidencePastTheLimitIsRefusedUninflated() throws IOException, ReplayException {
        Path file = playInto(folder).file().orElseThrow();
        List<Blocks.Block> blocks = Blocks.read(file);
        var bytes = new UnsafeBuffer(Files.readAllBytes(file));
        int frame = blocks.get(1).start();
        new FrameEncoder().wrap(bytes, frame).rawBytes((72 << 20) + 1);
        Blocks.reseal(bytes, frame, FrameEncoder.ENCODED_LENGTH);
        assertRefused(bytes.byteArray(), "the limit is " + (72 << 20));

        Blocks.write(
                file,
                FileKind.BUNDLE,
                List.of(blocks.get(0), new Blocks.Block(BlockKind.EVIDENCE, new byte[9 << 20], 0, 0)));
        assertRefused(Files.readAllBytes(file), "more evidence than the game's state allows");
    }

    @Test
    void aFolderThatCannotBeMadeIsReportedAndTheMatchPlaysOn() throws IOException {
        DesyncRecorder.Outcome outcome =
                playInto(Files.createFile(folder.resolve("taken")).resolve("desyncs"));
        assertEquals(Optional.empty(), outcome.file());
        assertTrue(outcome.message().startsWith("Cannot write a desync bundle into "), outcome.message());
        assertEquals(100, simulation.tick());
    }

    @Test
    void aMatchWritesOnlySoManyBundles() throws IOException {
        Desync desync = playInto(folder).desync();
        Path many = folder.resolve("many");
        try (var recorder = new DesyncRecorder(many)) {
            for (int i = 0; i < 2 * DesyncRecorder.MAX_BUNDLES; i++) {
                recorder.onDesync(simulation, desync);
            }
        }
        try (Stream<Path> files = Files.list(many)) {
            assertEquals(DesyncRecorder.MAX_BUNDLES, files.count());
        }
    }

    private void assertRefused(byte[] bytes) throws IOException {
        assertRefused(bytes, "");
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Path copy = replaceCopy(bytes);
        String message = assertThrows(ReplayException.class, () -> DesyncBundle.read(copy))
                .getMessage();
        assertTrue(message.contains(cause), message);
        assertTrue(
                message.startsWith(copy + " is damaged") || message.contains("not a Rowlock desync bundle"), message);
    }

    private Path replaceCopy(byte[] bytes) throws IOException {
        Path copy = folder.resolve("copy.desync");
        Files.deleteIfExists(copy);
        return Files.write(copy, bytes);
    }

    private DesyncRecorder.Outcome playInto(Path bundles) {
        var network = new SimulatedNetwork(1);
        SimulatedNode hostNode = network.addNode(ADDRESS);
        SimulatedNode joinerNode = network.addNode("joiner");
        var recorder = new DesyncRecorder(bundles);
        var hosting = new MatchConfig().lastTick(100).observer(recorder);
        try (recorder;
                var host = Match.host(Drift.SOUND, Setup.of(Drift.SOUND, 1), hostNode.transport(), hosting);
                var joiner =
                        Match.join(FAULTY, joinerNode.transport(), ADDRESS, new MatchConfig().localPilots("../evil"))) {
            hostNode.onFrame(host::poll);
            joinerNode.onFrame(joiner::poll);
            assertTrue(network.runUntil(() -> host.isOver() && joiner.isOver(), Duration.ofMinutes(1)));
            simulation = host.simulation();
        }
        return recorder.poll().orElseThrow();
    }
}
