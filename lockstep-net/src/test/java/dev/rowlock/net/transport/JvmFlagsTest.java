package dev.rowlock.net.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class JvmFlagsTest {
    @Test
    void aJvmWithoutTheFlagIsToldItsName() throws Exception {
        Process child = ChildJvm.start(List.of(), Check.class);
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertEquals(1, child.waitFor());
        assertTrue(output.contains("needs the JVM flag --add-opens java.base/jdk.internal.misc=ALL-UNNAMED;"), output);
    }

    @Test
    void aJvmWithoutBoundsChecksIsRefused() throws Exception {
        Process child = ChildJvm.start(
                List.of("--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED", "-Dagrona.disable.bounds.checks=true"),
                Check.class);
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertEquals(1, child.waitFor());
        assertTrue(output.contains("remove -Dagrona.disable.bounds.checks from"), output);
    }

    static final class Check {
        public static void main(String[] arguments) {
            JvmFlags.require();
        }
    }
}
