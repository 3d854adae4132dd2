package dev.rowlock.pong;

import dev.rowlock.golden.GoldenRun;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PongGoldenTest {
    @Test
    void aMinuteOfTwoBotsPlaysAsItAlwaysHas() {
        new GoldenRun(new Pong(), Path.of("runs"), "pong-2-pilots").check(2, 3600);
    }
}
