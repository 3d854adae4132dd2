package dev.rowlock.golden.pong;

import dev.rowlock.golden.GoldenRun;
import dev.rowlock.pong.Pong;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PongGoldenTest {
    @Test
    void aMinuteOfTwoBotsPlaysAsItAlwaysHas() {
        new GoldenRun(new Pong(), Path.of("runs"), "pong-2-pilots").check(2, 3600);
    }
}
