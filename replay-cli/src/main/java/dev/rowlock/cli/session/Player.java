package dev.rowlock.cli.session;

import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.steering.Controller;
import java.util.concurrent.TimeUnit;

/** Someone at this machine. With autoplay on, the bot flies their pilot whenever they leave the controls alone. */
final class Player {
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(2);

    final Controller controller;
    private boolean hasTouched;
    private long lastTouchNanos;

    Player(Controller controller) {
        this.controller = controller;
    }

    void fly(LocalPilot pilot, Presenter presenter, boolean autoplay, long nowNanos) {
        if (controller.isTouched()) {
            hasTouched = true;
            lastTouchNanos = nowNanos;
        }
        boolean isIdle = !hasTouched || nowNanos - lastTouchNanos >= IDLE_NANOS;
        boolean botFlies = autoplay && isIdle;
        pilot.setAutopilot(botFlies);
        if (!botFlies) {
            presenter.steer(pilot.seat(), controller, pilot.intent());
        }
    }
}
