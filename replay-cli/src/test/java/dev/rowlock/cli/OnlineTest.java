package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OnlineTest extends CommandTestBase {
    private static final String HOST = "host --game counter --bot --json --ticks 30 --port 0 --bind 127.0.0.1";
    private static final String JOIN = "join --game counter --bot --json --bind 127.0.0.1";

    @Test
    void aWrongInviteIsRefusedAndTheRightCodeAloneFindsTheHostNearby() throws IOException {
        Running host = start(HOST + " --invite qqxyz-fghjk");
        String address = host.address().replace("QQXYZ-FGHJK@", "");

        run(JOIN + " --invite QQXYZ-FGHJM", address).expectSentence(40, "invite is wrong");
        Outcome joined = run(JOIN + " --invite", "qq xyz fghjk").expect(0);

        assertEquals(host.finish().expect(0).text("checksum"), joined.text("checksum"));
        String replay = Files.readString(Path.of(joined.text("replay")), ISO_8859_1);
        assertFalse(replay.contains("FGHJK") || replay.contains("127.0.0.1"));
    }

    @Test
    void aMatchPlaysThroughARelayFromAPastedInviteOrItsCode() {
        Running relay = start("relay --json --port 0 --bind 127.0.0.1");
        relay.awaitSaying("Ctrl-C");
        String address = relay.errSoFar().replaceFirst("(?s).*at (\\S+)\\. .*", "$1");
        Running host = start(HOST + " --pilots 3 --relay", address);
        String invite = host.address();
        assertTrue(invite.endsWith("@" + address), invite);
        run(HOST + " --relay", address, "--invite", invite).expectSentence(40, "use a new invite");

        Running pasted = start(JOIN, invite);
        Outcome typed = run(JOIN + " --relay", address, "--invite", invite.substring(0, invite.indexOf('@')));

        assertEquals(host.finish().expect(0).text("checksum"), typed.expect(0).text("checksum"));
        assertEquals(typed.text("checksum"), pasted.finish().expect(0).text("checksum"));
        relay.interrupt();
        assertTrue(relay.finish().expect(0).number("packetsRelayed") > 30);
    }
}
