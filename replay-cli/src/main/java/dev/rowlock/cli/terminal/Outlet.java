package dev.rowlock.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Writes one picture at a time on a thread of its own, so that a slow link costs pictures and never stalls a match. */
final class Outlet implements AutoCloseable {
    private final OutputStream out;
    private final Thread writer = new Thread(this::drain, "rowlock-terminal");
    private volatile @Nullable ByteBuffer pending;
    private volatile @Nullable IOException failure;
    private volatile boolean isClosed;

    Outlet(OutputStream out) {
        this.out = out;
        writer.setDaemon(true);
        writer.start();
    }

    boolean isIdle() {
        return pending == null;
    }

    /** Borrows the bytes before the buffer's position, until it is idle again. Throws if an earlier write failed. */
    void send(ByteBuffer bytes) throws IOException {
        IOException earlier = failure;
        if (earlier != null) {
            throw earlier;
        }
        pending = bytes;
        LockSupport.unpark(writer);
    }

    /** Lets the picture being written finish. Nothing is written after it. */
    @Override
    public synchronized void close() {
        isClosed = true;
        LockSupport.unpark(writer);
    }

    private void drain() {
        while (!isClosed) {
            ByteBuffer bytes = pending;
            if (bytes == null) {
                LockSupport.park();
            } else {
                write(bytes);
                pending = null;
            }
        }
    }

    private synchronized void write(ByteBuffer bytes) {
        try {
            out.write(bytes.array(), bytes.arrayOffset(), isClosed ? 0 : bytes.position());
        } catch (IOException e) {
            failure = e;
        }
    }
}
