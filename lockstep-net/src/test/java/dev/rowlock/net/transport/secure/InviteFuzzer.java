package dev.rowlock.net.transport.secure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.transport.TransportException;
import dev.rowlock.sim.PlainText;

/** Pasted text is an invite that reads back the same, or is refused in plain words. */
public final class InviteFuzzer {
    private InviteFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Invite invite;
        try {
            invite = Invite.parse(new String(input, UTF_8));
        } catch (TransportException e) {
            assertEquals(PlainText.of(e.getMessage()), e.getMessage());
            return;
        }
        assertEquals(PlainText.of(invite.text()), invite.text());
        assertEquals(invite.text(), Invite.parse(invite.text()).text());
    }
}
