package dev.rowlock.sim.steering;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.List;

/**
 * One player's devices, in terms of a game's actions. A frontend writes it, the game's presenter reads
 * it once a frame, and then the application calls {@link #endFrame}.
 */
public final class Controller {
    private final List<Action> actions;
    private final float[] values;
    private final boolean[] pressed;
    private boolean aimsAtPoint;
    private float aimX = 1;
    private float aimY;
    private boolean isAttended;

    /** A controller at rest, aiming along x. */
    public Controller(List<Action> actions) {
        this.actions = List.copyOf(actions);
        values = new float[actions.size()];
        pressed = new boolean[actions.size()];
    }

    /** The actions that it knows. */
    public List<Action> actions() {
        return actions;
    }

    /** Says how far an action's key is down, from 0 to 1. Passing halfway counts as a press. */
    public void set(Action action, float value) {
        int index = indexOf(action);
        pressed[index] |= !isDown(values[index]) && isDown(value);
        values[index] = value;
    }

    /** Presses an action without holding it, as a click on a card does. */
    public void tap(Action action) {
        pressed[indexOf(action)] = true;
    }

    /** Aims at a point of the world, in tiles, as a mouse does. */
    public void pointAt(float x, float y) {
        aimsAtPoint = true;
        aimX = x;
        aimY = y;
    }

    /** Aims in a direction, as a stick does. Call it only while the stick is pushed, and the aim stays on release. */
    public void aimAlong(float dx, float dy) {
        aimsAtPoint = false;
        isAttended = true;
        aimX = dx;
        aimY = dy;
    }

    /** Says that the player is there in this frame, though they use no action, as while they read a menu. */
    public void touch() {
        isAttended = true;
    }

    /** Lets every action go, as when the window loses focus. */
    public void release() {
        Arrays.fill(values, 0);
    }

    /** Forgets this frame's presses. */
    public void endFrame() {
        Arrays.fill(pressed, false);
        isAttended = false;
    }

    /** Whether an action is down, or was for a moment in this frame. */
    public boolean isHeld(Action action) {
        return isDown(values[indexOf(action)]) || wasPressed(action);
    }

    /** Whether an action went down in this frame. */
    public boolean wasPressed(Action action) {
        return pressed[indexOf(action)];
    }

    /** Two opposite actions as a Q16.16 value from -1 to 1, ready for an input axis. */
    public int axis(Action negative, Action positive) {
        return toFixed(values[indexOf(positive)] - values[indexOf(negative)]);
    }

    /** The angle, 65,536 to the turn, in which the player aims from a Q16.16 position. */
    public int aimFrom(int fixedX, int fixedY) {
        return aimsAtPoint
                ? Fixed.atan2(toFixed(aimY) - fixedY, toFixed(aimX) - fixedX)
                : Fixed.atan2(toFixed(aimY), toFixed(aimX));
    }

    /** Whether the player is using any action, the aim stick or a menu. Moving the pointer does not count. */
    public boolean isTouched() {
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0 || pressed[i]) {
                return true;
            }
        }
        return isAttended;
    }

    private int indexOf(Action action) {
        for (int i = 0; i < values.length; i++) {
            if (actions.get(i).name().equals(action.name())) {
                return i;
            }
        }
        throw new IllegalArgumentException("The action " + action.name() + " is not among Game.actions()");
    }

    private static boolean isDown(float value) {
        return value > 0.5f;
    }

    private static int toFixed(float value) {
        return Math.round(value * Fixed.ONE);
    }
}
