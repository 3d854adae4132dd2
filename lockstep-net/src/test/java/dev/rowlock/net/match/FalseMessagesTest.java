package dev.rowlock.net.match;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.wire.sbe.EntryEncoder;
import dev.rowlock.net.wire.sbe.HealEncoder;
import dev.rowlock.net.wire.sbe.MismatchEncoder;
import dev.rowlock.net.wire.sbe.PartEncoder;
import dev.rowlock.net.wire.sbe.TestimonyEncoder;
import dev.rowlock.net.wire.sbe.WelcomeEncoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.DeflaterInputStream;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;

/** One message of an honest match is replaced with a well-formed lie, or with more than the limits allow. */
class FalseMessagesTest {
    private static final List<Wiretap> HONEST = Wiretap.ofMatch(true);
    private static final byte[] TO_HOST = HONEST.get(0).script.toBytes();
    private static final byte[] TO_JOINER = HONEST.get(1).script.toBytes();

    @Test
    void unchangedBothSidesGetThroughTheirDesync() {
        for (Heckler peer : List.of(HostFuzzer.play(TO_HOST), JoinerFuzzer.play(TO_JOINER))) {
            assertEquals(1, peer.match.desyncs().size());
            assertEquals(Ending.Reason.QUIT, peer.ending().reason());
            assertTrue(peer.notices.stream().noneMatch(notice -> notice.contains("dropped")), peer.notices::toString);
        }
    }

    @Test
    void aDesyncReportThatEndsBeforeItBeginsGetsItsSenderDropped() {
        assertDropped(
                "a desync report about impossible rows",
                edit(
                        TO_HOST,
                        MismatchEncoder.TEMPLATE_ID,
                        body -> new MismatchEncoder().wrap(body, 0).tick(-1)));
    }

    @Test
    void testimonyAboutOtherColumnsGetsItsSenderDropped() {
        assertDropped("hashes of other columns than the game has", testifying("", 3));
    }

    @Test
    void aPlatformOfAnyLengthIsCutToFitABundle() {
        Desync desync = HostFuzzer.play(testifying("\033".repeat(30_000), 0))
                .match
                .desyncs()
                .get(0);

        assertEquals("\ufffd".repeat(600), desync.joiner().platform());
    }

    @Test
    void aDecompressionBombGetsAJoinerDropped() throws IOException {
        assertDropped("more bulk data than the limit", withBomb(TO_HOST, MismatchEncoder.TEMPLATE_ID));
    }

    @Test
    void aDecompressionBombForContentOrAStateEndsTheJoinersMatch() throws IOException {
        for (int type : new int[] {PartEncoder.TEMPLATE_ID, EntryEncoder.TEMPLATE_ID, HealEncoder.TEMPLATE_ID}) {
            assertBlamesHost("more bulk data than the limit", withBomb(TO_JOINER, type));
        }
    }

    @Test
    void aStartNearTheEndOfTheRowNumbersIsRefused() {
        assertBlamesHost(
                "an impossible place to start",
                edit(
                        TO_JOINER,
                        EntryEncoder.TEMPLATE_ID,
                        body -> new EntryEncoder().wrap(body, 0).sequence(Integer.MAX_VALUE - 1)));
    }

    @Test
    void aSeatThatTheMatchLacksIsRefused() {
        assertBlamesHost(
                "the wrong seats",
                edit(
                        TO_JOINER,
                        WelcomeEncoder.TEMPLATE_ID,
                        body -> new WelcomeEncoder().wrap(body, 0).maxPilots((short) 1)));
    }

    @Test
    void aSecondHealForOneDesyncIsRefused() {
        assertBlamesHost(
                "an unexpected message",
                replace(
                        TO_JOINER,
                        HealEncoder.TEMPLATE_ID,
                        (script, heal) -> script.add(heal.code(), heal.body()).add(heal.code(), heal.body())));
    }

    @Test
    void desyncsWithoutEndCannotFillTheMemory() {
        Heckler host = HostFuzzer.play(TO_HOST);
        Testimony side = host.match.desyncs().get(0).host();
        var desync = new Desync("Left", 2, 2, 1, side, side, Bytes.EMPTY, Bytes.of(new byte[1 << 20]), 1, 2);
        var journal = new Journal(new MatchConfig());

        for (int i = 0; i < 100; i++) {
            journal.desync(host.match.simulation(), desync);
        }

        assertEquals(100, journal.desyncs.size());
        assertEquals(
                Collections.nCopies(32, desync),
                journal.desyncs.stream()
                        .filter(kept -> kept.evidenceBytes() > 0)
                        .toList());
    }

    private static void assertDropped(String found, byte[] script) {
        List<String> notices = HostFuzzer.play(script).notices;
        assertTrue(notices.contains("Pilot 2 was dropped: it sent " + found + "."), notices::toString);
    }

    private static void assertBlamesHost(String found, byte[] script) {
        String message = JoinerFuzzer.play(script).ending().message();
        assertTrue(message.startsWith("The host sent " + found + ", so"), message);
    }

    private static byte[] testifying(String platform, int hashes) {
        // The generated encoder would refuse so long a text.
        ByteBuffer body = ByteBuffer.allocate(TestimonyEncoder.BLOCK_LENGTH + 2 + platform.length() + 4 * (2 + hashes))
                .order(LITTLE_ENDIAN);
        body.position(TestimonyEncoder.BLOCK_LENGTH)
                .putChar((char) platform.length())
                .put(platform.getBytes(UTF_8))
                .putInt(4 * hashes);
        return replace(
                TO_HOST, TestimonyEncoder.TEMPLATE_ID, (script, honest) -> script.add(honest.code(), body.array()));
    }

    private static byte[] withBomb(byte[] honest, int type) throws IOException {
        try (var deflating = new DeflaterInputStream(new ByteArrayInputStream(new byte[4 << 20]))) {
            byte[] bomb = deflating.readAllBytes();
            return replace(honest, type, (script, step) -> script.add(type, bomb));
        }
    }

    private static byte[] edit(byte[] honest, int type, Consumer<MutableDirectBuffer> change) {
        return replace(honest, type, (script, step) -> {
            change.accept(new UnsafeBuffer(step.body()));
            script.add(step.code(), step.body());
        });
    }

    private static byte[] replace(byte[] honest, int type, BiConsumer<Script, Step> lie) {
        var script = new Script();
        for (Step step : Script.parse(honest)) {
            if (step.code() % Heckler.DEFLATE == type) {
                lie.accept(script, step);
            } else {
                script.add(step.code(), step.body());
            }
        }
        return script.toBytes();
    }
}
