package dev.rowlock.net.transport;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

/** Pasted text is an invite that reads back the same, or is refused in plain words. */
public final class InviteFuzzer {
    private InviteFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Invite invite;
        try {
            invite = Invite.parse(new String(input, UTF_8));
        } catch (TransportException e) {
            assertPlain(e.getMessage());
            return;
        }
        assertPlain(invite.text());
        assertEquals(invite.text(), Invite.parse(invite.text()).text());
    }
}
