package dev.rowlock.net.transport.online;

import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.lan.LanBrowser;
import dev.rowlock.net.transport.lan.LanMatch;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Listens for the address at which one room is announced on the local network. It takes a port only while it is asked. */
final class LanSearch implements AutoCloseable {
    private static final long SEARCH_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final InetAddress bind;
    private final String room;
    private @Nullable LanBrowser browser;

    LanSearch(InetAddress bind, String room) {
        this.bind = bind;
        this.room = room;
    }

    /** Throws a {@link TransportException} if ten seconds bring no announcement. */
    String await() {
        for (long start = System.nanoTime(); System.nanoTime() - start < SEARCH_NANOS; ) {
            Optional<String> address = heard();
            if (address.isPresent()) {
                return address.get();
            }
            LockSupport.parkNanos(STEP_NANOS);
        }
        throw new TransportException(LanBrowser.NOT_FOUND);
    }

    /** It does not block, and throws a {@link TransportException} if it cannot listen. */
    Optional<String> heard() {
        if (browser == null) {
            browser = LanBrowser.listen(bind);
        }
        return browser.matches(System.nanoTime()).stream()
                .filter(match -> match.room().equals(room))
                .map(LanMatch::address)
                .findFirst();
    }

    @Override
    public void close() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }
}
