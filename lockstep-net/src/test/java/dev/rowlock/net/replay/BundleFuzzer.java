package dev.rowlock.net.replay;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.match.Desync;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.Snapshot;
import java.io.IOException;
import java.util.List;

/** A desync bundle is refused in words, or nothing in it can fail later. */
public final class BundleFuzzer {
    private BundleFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        DesyncBundle bundle;
        try {
            bundle = DesyncBundle.read(Forger.forge(FileKind.BUNDLE, input));
        } catch (ReplayException e) {
            assertPlain(e.getMessage());
            return;
        }
        assertPlain(bundle.toString());
        assertPlain(bundle.desync().message(bundle.header().schema()));
        bundle.before().ifPresent(Snapshot::checksum);
        bundle.forEachRow(row -> assertTrue(row.tick() >= 0));
        try {
            assertEquals(bundle.header().seed(), bundle.setup().seed());
        } catch (ContentException e) {
            assertFalse(e.getMessage().isEmpty());
        }
    }

    /** Whatever a peer said, the desync that a match reports can be written and read back. */
    public static void assertStorable(Simulation<?> simulation, Desync desync) {
        DesyncBundle bundle = DesyncBundle.of(simulation, desync);
        assertEquals(bundle, EvidenceCodec.decode(EvidenceCodec.encode(desync), bundle.header(), bundle.content()));
    }

    public static List<byte[]> seeds() throws ReplayException {
        var regatta = new Regatta(Forger.FOLDER);
        var recorder = new DesyncRecorder(Forger.FOLDER);
        regatta.host.lastTick(12).checksumEvery(4).observer(recorder);
        regatta.joiner.observer(Regatta.fault(3, Regatta.BOAT_X));
        try (recorder) {
            regatta.play();
        }
        return List.of(Forger.scriptOf(recorder.poll().orElseThrow().file().orElseThrow()));
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
