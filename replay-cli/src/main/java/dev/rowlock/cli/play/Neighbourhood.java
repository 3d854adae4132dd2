package dev.rowlock.cli.play;

import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.lan.LanBrowser;
import dev.rowlock.net.transport.lan.LanMatch;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The menus' view of the local network. It listens from the first look until it is closed. */
final class Neighbourhood implements AutoCloseable {
    private final InetAddress bind;
    private @Nullable LanBrowser browser;

    Neighbourhood(InetAddress bind) {
        this.bind = bind;
    }

    /** Empty while it cannot listen, since a pasted invite works without the list. */
    List<LanMatch> matches() {
        try {
            if (browser == null) {
                browser = LanBrowser.listen(bind);
            }
            return browser.matches(System.nanoTime());
        } catch (TransportException e) {
            return List.of();
        }
    }

    /** Answers at once from what has been heard, because a menu cannot wait. */
    Optional<String> addressOf(Invite invite) {
        return matches().stream()
                .filter(match -> match.room().equals(invite.room()))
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
