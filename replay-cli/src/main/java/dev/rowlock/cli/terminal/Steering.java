package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fills a player's controller from a terminal. Movement is a {@link Heading}. The trigger, which is whatever the
 * left mouse button does, is switched on and off by its key, as is what Shift or Ctrl would hold.
 * Any other key is down for a moment.
 */
final class Steering {
    private static final List<Key> AIM_KEYS = List.of(Key.I, Key.J, Key.K, Key.L);

    // In the order of Action.MOVEMENT, and of the aim keys.
    private static final int[] STEP_X = {0, -1, 0, 1};
    private static final int[] STEP_Y = {-1, 0, 1, 0};

    private final Controller controller;
    private final List<Action> actions;
    private final StandIns standIns;
    private final Key stopKey;
    private final int[] directionOf;
    private final long[] downUntilNanos;
    private final boolean[] isDown;
    private final boolean[] isLatched;
    private final Heading movement = new Heading();
    private final Heading aim = new Heading();
    private @Nullable TerminalPosition pointer;
    private boolean aimsByKeys;
    private long lastKeyNanos;

    Steering(Controller controller, StandIns standIns) {
        this.standIns = standIns;
        this.controller = controller;
        actions = controller.actions();
        stopKey = Prompts.stopKey(actions);
        List<String> movementNames = Action.MOVEMENT.stream().map(Action::name).toList();
        directionOf = actions.stream()
                .mapToInt(action -> movementNames.indexOf(action.name()))
                .toArray();
        downUntilNanos = new long[actions.size()];
        isDown = new boolean[actions.size()];
        isLatched = new boolean[actions.size()];
    }

    void onKey(KeyStroke stroke, long nowNanos) {
        lastKeyNanos = nowNanos;
        Prompts.keyOf(stroke).ifPresent(key -> press(key, nowNanos));
    }

    void onMouse(MouseAction mouse, long nowNanos) {
        pointer = mouse.getPosition();
        if (mouse.isMouseDown() || mouse.isMouseUp()) {
            lastKeyNanos = nowNanos;
            int action = Prompts.buttonOf(mouse).map(this::actionOf).orElse(-1);
            if (action >= 0) {
                isLatched[action] = mouse.isMouseDown();
                // A whole click can arrive between two frames.
                controller.set(actions.get(action), isLatched[action] ? 1 : 0);
            }
        }
    }

    /** Fills the controller for this frame. Under autoplay nothing stays down for long, so that the bot can resume. */
    void advance(long nowNanos, Lens lens, boolean isAutoplay) {
        if (isAutoplay && nowNanos - lastKeyNanos > Heading.REPEAT_DELAY_NANOS) {
            release();
        }
        movement.advance(nowNanos);
        for (int i = 0; i < actions.size(); i++) {
            isDown[i] &= nowNanos - downUntilNanos[i] < 0;
            controller.set(actions.get(i), isDown[i] || isLatched[i] || isHeadedFor(directionOf[i]) ? 1 : 0);
        }
        if (pointer != null) {
            controller.pointAt(lens.x(pointer.getColumn()), lens.y(pointer.getRow()));
        } else if (!aimsByKeys && movement.isMoving()) {
            controller.aimAlong(movement.x(), movement.y());
        }
    }

    /** Stops moving, as when time stops and the player looks elsewhere. */
    void halt() {
        movement.stop();
    }

    void release() {
        halt();
        Arrays.fill(isLatched, false);
    }

    private void press(Key key, long nowNanos) {
        int action = actionOf(key);
        if (action >= 0 && directionOf[action] >= 0) {
            movement.press(STEP_X[directionOf[action]], STEP_Y[directionOf[action]], nowNanos);
            return;
        }
        movement.interrupt();
        if (action >= 0) {
            boolean isRepeat = isDown[action];
            isLatched[action] ^= !isRepeat && standIns.isSwitched(actions.get(action));
            isDown[action] = true;
            downUntilNanos[action] = nowNanos + Heading.FRESH_NANOS;
        } else if (AIM_KEYS.contains(key)) {
            aimAndFire(AIM_KEYS.indexOf(key), nowNanos);
        } else if (key == stopKey) {
            halt();
        }
    }

    private void aimAndFire(int direction, long nowNanos) {
        pointer = null;
        aimsByKeys = true;
        aim.press(STEP_X[direction], STEP_Y[direction], nowNanos);
        controller.aimAlong(aim.x(), aim.y());
        int trigger = actionOf(Key.MOUSE_LEFT);
        if (trigger >= 0) {
            isLatched[trigger] = true;
        }
    }

    private boolean isHeadedFor(int direction) {
        return direction >= 0 && STEP_X[direction] * movement.x() + STEP_Y[direction] * movement.y() > 0;
    }

    private int actionOf(Key key) {
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).defaults().contains(key)
                    || standIns.of(actions.get(i)).equals(Optional.of(key))) {
                return i;
            }
        }
        return -1;
    }
}
