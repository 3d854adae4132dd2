package dev.rowlock.net.transport.aeron;

import static dev.rowlock.net.transport.aeron.EmbeddedDriver.MTU_BYTES;
import static dev.rowlock.net.transport.aeron.EmbeddedDriver.TERM_BYTES;
import static io.aeron.protocol.HeaderFlyweight.HDR_TYPE_DATA;
import static io.aeron.protocol.HeaderFlyweight.HDR_TYPE_NAK;
import static io.aeron.protocol.HeaderFlyweight.HDR_TYPE_PAD;
import static io.aeron.protocol.HeaderFlyweight.HDR_TYPE_SETUP;
import static io.aeron.protocol.HeaderFlyweight.HDR_TYPE_SM;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.aeron.protocol.DataHeaderFlyweight;
import io.aeron.protocol.NakFlyweight;
import io.aeron.protocol.SetupFlyweight;
import io.aeron.protocol.StatusMessageFlyweight;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FrameGuardTest {
    private static final int SESSION = 7;
    private static final int TERM = Integer.MAX_VALUE;

    private final FrameGuard guard = new FrameGuard();

    @BeforeEach
    void open() {
        assertTrue(guard.admits(setup(), SetupFlyweight.HEADER_LENGTH));
    }

    @Test
    void onlyOurOwnStreamSettingsOpenAStream() {
        assertFalse(opens(setup().termLength(1 << 30)));
        assertFalse(opens(setup().mtuLength(8192)));
        assertFalse(opens(setup().termOffset(-32)));
        assertFalse(opens(setup().activeTermId(0)));
        assertFalse(FrameGuard.isOpening(setup(), SetupFlyweight.HEADER_LENGTH - 1));
    }

    @Test
    void aPeerGetsOneSession() {
        assertFalse(guard.admits(setup().sessionId(SESSION + 1), SetupFlyweight.HEADER_LENGTH));
        assertFalse(guard.admits(data(0, 64).sessionId(SESSION + 1), 64));
        assertFalse(new FrameGuard().admits(data(0, 64).sessionId(0).termId(0), 64));
        assertTrue(guard.admits(data(0, 64), 64));
    }

    @Test
    void aFrameMustFillItsDatagramAndFitItsTerm() {
        assertFalse(guard.admits(data(0, 65), 64));
        assertFalse(guard.admits(data(0, 8), 32));
        assertFalse(guard.admits(data(0, 32), 64));
        assertFalse(guard.admits(data(0, Integer.MAX_VALUE), 64));
        assertFalse(guard.admits(data(0, MTU_BYTES), MTU_BYTES));
        assertFalse(guard.admits(data(8, 64), 64));
        assertFalse(guard.admits(data(TERM_BYTES - 32, 64), 64));
        assertTrue(guard.admits(data(TERM_BYTES - 64, 33), 64));
    }

    @Test
    void dataNeverOverlapsWhatCameBefore() {
        assertTrue(guard.admits(data(64, 96), 96));
        assertFalse(guard.admits(data(64, 96), 96));
        assertFalse(guard.admits(data(128, 64), 64));

        DataHeaderFlyweight heartbeat = data(1024, 0);
        assertTrue(guard.admits(heartbeat, 32));
        assertFalse(guard.admits(data(992, 64), 64));
        assertTrue(guard.admits(data(1024, 64), 64));
    }

    @Test
    void aFrameFromFarAheadDoesNotEndTheStream() {
        assertFalse(guard.admits(data(0, 64).termId(Integer.MIN_VALUE), 64));
        assertTrue(guard.admits(data(0, 64), 64));
    }

    @Test
    void paddingCoversTheRestOfATermAndTermIdsWrap() {
        DataHeaderFlyweight padding = data(TERM_BYTES - 128, 128);
        padding.headerType(HDR_TYPE_PAD);

        assertTrue(guard.admits(padding, 32));
        assertFalse(guard.admits(data(TERM_BYTES - 64, 64), 64));
        assertTrue(guard.admits(data(0, 64).termId(Integer.MIN_VALUE), 64));
    }

    @Test
    void statusComesFromOneReceiverAndNothingIsResent() {
        var frame = new StatusMessageFlyweight(ByteBuffer.allocate(MTU_BYTES));
        frame.headerType(HDR_TYPE_SM);
        assertTrue(guard.admits(frame.receiverId(1), StatusMessageFlyweight.HEADER_LENGTH));
        assertFalse(guard.admits(frame.receiverId(2), StatusMessageFlyweight.HEADER_LENGTH));

        assertFalse(guard.admits(frame.headerType(HDR_TYPE_NAK), NakFlyweight.HEADER_LENGTH));
    }

    private static boolean opens(SetupFlyweight setup) {
        return FrameGuard.isOpening(setup, SetupFlyweight.HEADER_LENGTH);
    }

    private static SetupFlyweight setup() {
        var setup = new SetupFlyweight(ByteBuffer.allocate(MTU_BYTES));
        setup.headerType(HDR_TYPE_SETUP).frameLength(SetupFlyweight.HEADER_LENGTH);
        return setup.sessionId(SESSION)
                .initialTermId(TERM)
                .activeTermId(TERM)
                .termLength(TERM_BYTES)
                .mtuLength(MTU_BYTES);
    }

    private static DataHeaderFlyweight data(int termOffset, int frameLength) {
        var data = new DataHeaderFlyweight(ByteBuffer.allocate(MTU_BYTES));
        data.headerType(HDR_TYPE_DATA).frameLength(frameLength);
        return data.sessionId(SESSION).termId(TERM).termOffset(termOffset);
    }
}
