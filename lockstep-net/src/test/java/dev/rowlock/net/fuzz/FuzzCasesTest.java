package dev.rowlock.net.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rowlock.net.link.PacketFuzzer;
import dev.rowlock.net.match.HostFuzzer;
import dev.rowlock.net.match.JoinerFuzzer;
import dev.rowlock.net.replay.BundleFuzzer;
import dev.rowlock.net.replay.ReplayFuzzer;
import dev.rowlock.net.replay.SavedStateFuzzer;
import dev.rowlock.net.transport.InviteFuzzer;
import dev.rowlock.net.transport.identity.IdentityFuzzer;
import dev.rowlock.net.transport.lan.AnnouncementFuzzer;
import dev.rowlock.net.transport.relay.RelayFuzzer;
import dev.rowlock.net.transport.relay.RoutingFuzzer;
import dev.rowlock.net.transport.secure.HandshakeFuzzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Gives each fuzz target its seeds, and the inputs that once found a fault. */
class FuzzCasesTest {
    private static final Path FOUND = Path.of("src/test/resources/fuzz");

    @TestFactory
    Stream<DynamicTest> everyCasePasses() throws Exception {
        return Stream.of(
                        cases(PacketFuzzer.class, PacketFuzzer::fuzzerTestOneInput, PacketFuzzer.seeds()),
                        cases(HostFuzzer.class, HostFuzzer::fuzzerTestOneInput, HostFuzzer.seeds()),
                        cases(JoinerFuzzer.class, JoinerFuzzer::fuzzerTestOneInput, JoinerFuzzer.seeds()),
                        cases(RelayFuzzer.class, RelayFuzzer::fuzzerTestOneInput, RelayFuzzer.seeds()),
                        cases(RoutingFuzzer.class, RoutingFuzzer::fuzzerTestOneInput, RoutingFuzzer.seeds()),
                        cases(HandshakeFuzzer.class, HandshakeFuzzer::fuzzerTestOneInput, HandshakeFuzzer.seeds()),
                        cases(InviteFuzzer.class, InviteFuzzer::fuzzerTestOneInput, List.of()),
                        cases(
                                AnnouncementFuzzer.class,
                                AnnouncementFuzzer::fuzzerTestOneInput,
                                AnnouncementFuzzer.seeds()),
                        cases(IdentityFuzzer.class, IdentityFuzzer::fuzzerTestOneInput, IdentityFuzzer.seeds()),
                        cases(ReplayFuzzer.class, ReplayFuzzer::fuzzerTestOneInput, ReplayFuzzer.seeds()),
                        cases(SavedStateFuzzer.class, SavedStateFuzzer::fuzzerTestOneInput, SavedStateFuzzer.seeds()),
                        cases(BundleFuzzer.class, BundleFuzzer::fuzzerTestOneInput, BundleFuzzer.seeds()))
                .flatMap(List::stream);
    }

    private static List<DynamicTest> cases(Class<?> target, ThrowingConsumer<byte[]> run, List<byte[]> seeds)
            throws IOException {
        var cases = new ArrayList<DynamicTest>();
        String name = target.getSimpleName();
        seeds.forEach(seed -> cases.add(DynamicTest.dynamicTest(name + " seed", () -> run.accept(seed))));
        if (Files.isDirectory(FOUND.resolve(name))) {
            try (Stream<Path> files = Files.list(FOUND.resolve(name))) {
                files.sorted()
                        .forEach(file -> cases.add(DynamicTest.dynamicTest(
                                name + " " + file.getFileName(), () -> run.accept(Files.readAllBytes(file)))));
            }
        }
        assertFalse(cases.isEmpty(), name);
        return cases;
    }
}
