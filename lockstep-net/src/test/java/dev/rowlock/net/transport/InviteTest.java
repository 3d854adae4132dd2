package dev.rowlock.net.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InviteTest {
    @ParameterizedTest
    @ValueSource(strings = {"ABCDE-FGHJK", "abcdefghjk", " ab cde - FGhjk\n", "ABCDE\u2013FGHJK\u00a0"})
    void typingIgnoresCaseSpacesAndDashes(String typed) {
        assertEquals("ABCDE-FGHJK", Invite.parse(typed).text());
    }

    @Test
    void thePastedFormCarriesAnAddressThatLogsDoNotShow() {
        Invite invite = Invite.parse("abcde-fghjk@[::1]:4000 ");

        assertEquals(Optional.of("[::1]:4000"), invite.address());
        assertEquals("ABCDE-FGHJK@[::1]:4000", invite.text());
        assertEquals("ABCDE-*****", invite.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "ABCDE-FGHJ", "ABCDE-FGHJKM", "ABCDO-FGHJK", "ABCD1-FGHJK", "ABCDE-FGHJK@", "ABCDE-FGHJK@a:0"
            })
    void aMalformedInviteIsRefused(String typed) {
        assertThrows(TransportException.class, () -> Invite.parse(typed));
    }

    @Test
    void aRefusalDoesNotRepeatTheSecret() {
        var refusal = assertThrows(TransportException.class, () -> Invite.parse("MNPQ-RSTUV"));

        assertFalse(refusal.getMessage().contains("RSTUV"));
    }

    @Test
    void newInvitesDifferAndReadBack() {
        Invite invite = Invite.random();

        assertEquals(invite.code(), Invite.parse(invite.text()).code());
        assertNotEquals(invite.code(), Invite.random().code());
    }
}
