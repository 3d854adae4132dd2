package dev.rowlock.jme.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.jme3.input.KeyInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.AppSettings;
import dev.rowlock.sim.steering.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyboardAndMouseTest implements Listener {
    private final List<Key> pressed = new ArrayList<>();
    private final KeyboardAndMouse events =
            new KeyboardAndMouse(new Devices(List::of, this), this, new AppSettings(true));

    @Test
    void everyKeyThatCanBeBoundIsPressedByExactlyOneOfTheEngines() {
        IntStream.rangeClosed(0, KeyInput.KEY_LAST).forEach(this::press);

        Collections.sort(pressed);
        assertEquals(
                Arrays.stream(Key.values())
                        .filter(key -> !key.isPad() && !key.isMouse())
                        .toList(),
                pressed);
    }

    @Test
    void theNumpadAndFunctionKeysAreThemselves() {
        IntStream.of(KeyInput.KEY_NUMPAD7, KeyInput.KEY_7, KeyInput.KEY_DECIMAL, KeyInput.KEY_F1, KeyInput.KEY_F12)
                .forEach(this::press);

        assertEquals(List.of(Key.NUMPAD_7, Key.DIGIT_7, Key.NUMPAD_POINT, Key.F1, Key.F12), pressed);
    }

    @Test
    void aTouchpadsStreamCountsByDistanceAndAWheelsEveryNotchCounts() {
        IntStream.range(0, 25).forEach(i -> scroll(10, 8L * i));
        assertEquals(Collections.nCopies(3, Key.MOUSE_WHEEL_UP), pressed);

        pressed.clear();
        scroll(-12, 1000);
        scroll(-120, 1010);
        scroll(-120, 1020);
        assertEquals(Collections.nCopies(3, Key.MOUSE_WHEEL_DOWN), pressed);
    }

    private void press(int code) {
        events.onKeyEvent(new KeyInputEvent(code, '\0', true, false));
    }

    private void scroll(int delta, long atMs) {
        var event = new MouseMotionEvent(0, 0, 0, 0, 0, delta);
        event.setTime(atMs * 1_000_000);
        events.onMouseMotionEvent(event);
    }

    @Override
    public boolean pressed(Key key) {
        return pressed.add(key);
    }

    @Override
    public void command(Command command) {}

    @Override
    public void typed(int codePoint) {}

    @Override
    public void pointed() {}

    @Override
    public void clicked() {}
}
