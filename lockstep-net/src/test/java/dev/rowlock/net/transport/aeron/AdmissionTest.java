package dev.rowlock.net.transport.aeron;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    @Test
    void setupsPastThePaceWaitForTheNextSecond() {
        var admission = new Admission(new Limits(64, 64, 2, Duration.ZERO), 0);

        assertTrue(admission.tryAdmit(0, 0));
        assertTrue(admission.tryAdmit(1, 0));
        assertFalse(admission.tryAdmit(2, 999_999_999));
        assertTrue(admission.tryAdmit(2, 1_000_000_000));
    }
}
