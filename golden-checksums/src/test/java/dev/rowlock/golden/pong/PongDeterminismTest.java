package dev.rowlock.golden.pong;

import dev.rowlock.golden.DeterminismKit;
import dev.rowlock.pong.Court;
import dev.rowlock.pong.Pong;
import java.util.Set;

class PongDeterminismTest extends DeterminismKit<Court> {
    PongDeterminismTest() {
        super(new Pong());
    }

    @Override
    protected int matches() {
        return Boolean.getBoolean("slow") ? super.matches() : 2;
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of("hit", "scored");
    }
}
