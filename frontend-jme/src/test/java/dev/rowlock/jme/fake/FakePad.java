package dev.rowlock.jme.fake;

import dev.rowlock.jme.input.Pad;
import dev.rowlock.sim.steering.Key;
import java.util.EnumMap;
import java.util.Map;

/** A gamepad whose every control a test sets. */
public final class FakePad implements Pad {
    public final Map<Key, Float> values = new EnumMap<>(Key.class);
    public boolean isConnected;
    public boolean isStartDown;
    public float aimX;
    public float aimY;
    public float heavy;

    @Override
    public boolean isConnected() {
        return isConnected;
    }

    @Override
    public float value(Key key) {
        return values.getOrDefault(key, 0f);
    }

    @Override
    public float aimX() {
        return aimX;
    }

    @Override
    public float aimY() {
        return aimY;
    }

    @Override
    public boolean isStartDown() {
        return isStartDown;
    }

    @Override
    public void rumble(float newHeavy, float newLight) {
        heavy = newHeavy;
    }
}
