package dev.rowlock.pong;

import dev.rowlock.golden.DeterminismKit;

class PongTest extends DeterminismKit<Court> {
    PongTest() {
        super(new Pong());
    }
}
