package dev.rowlock.net.transport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Someone on a peer's path, who keeps every packet that it sends and can add bad ones. */
public final class Meddler extends ForwardingTransport {
    public final List<byte[]> seen = new ArrayList<>();
    public boolean isActive;
    public int lastConnection;

    private final Random random = new Random(1);

    public Meddler(Transport inner) {
        super(inner);
    }

    /** When active, it goes first with an altered copy, a cut one, a padded one, a replay and noise. */
    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        var bytes = new byte[length];
        packet.getBytes(offset, bytes);
        lastConnection = connection;
        if (isActive) {
            byte[] altered = bytes.clone();
            altered[random.nextInt(length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            var noise = new byte[random.nextInt(MAX_WRAPPED_BYTES)];
            random.nextBytes(noise);
            List<byte[]> forgeries = List.of(
                    altered,
                    Arrays.copyOf(bytes, random.nextInt(length)),
                    Arrays.copyOf(bytes, MAX_WRAPPED_BYTES),
                    seen.isEmpty() ? noise : seen.get(random.nextInt(seen.size())),
                    noise);
            inject(connection, forgeries.get(random.nextInt(forgeries.size())));
        }
        seen.add(bytes);
        inject(connection, bytes);
    }

    public void inject(int connection, byte[] bytes) {
        inner.send(connection, new UnsafeBuffer(bytes), 0, bytes.length);
    }
}
