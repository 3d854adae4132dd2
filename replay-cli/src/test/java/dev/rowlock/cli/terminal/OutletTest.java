package dev.rowlock.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OutletTest {
    private final ByteBuffer picture = ByteBuffer.allocate(8).put(new byte[] {1, 2, 3});

    @Test
    void aLinkThatTakesNothingDoesNotHoldUpTheSender() throws IOException {
        try (var reader = new PipedInputStream(2);
                var outlet = new Outlet(new PipedOutputStream(reader))) {
            outlet.send(picture);
            assertFalse(outlet.isIdle());

            assertArrayEquals(new byte[] {1, 2, 3}, reader.readNBytes(3));
            awaitIdle(outlet);
        }
    }

    @Test
    void aFailedWriteFailsTheNextPicture() throws IOException {
        OutputStream gone = OutputStream.nullOutputStream();
        gone.close();
        try (var outlet = new Outlet(gone)) {
            outlet.send(picture);
            awaitIdle(outlet);

            assertThrows(IOException.class, () -> outlet.send(picture));
        }
    }

    private static void awaitIdle(Outlet outlet) {
        while (!outlet.isIdle()) {
            Thread.onSpinWait();
        }
    }
}
