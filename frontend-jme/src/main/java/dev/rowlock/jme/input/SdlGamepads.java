package dev.rowlock.jme.input;

import com.badlogic.gdx.utils.SharedLibraryLoadRuntimeException;
import com.studiohartman.jamepad.Configuration;
import com.studiohartman.jamepad.ControllerAxis;
import com.studiohartman.jamepad.ControllerButton;
import com.studiohartman.jamepad.ControllerIndex;
import com.studiohartman.jamepad.ControllerManager;
import com.studiohartman.jamepad.ControllerUnpluggedException;
import dev.rowlock.sim.steering.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gamepads through Jamepad, which has SDL's button layouts and rumble. */
final class SdlGamepads implements Gamepads {
    private static final int SOCKETS = 8;
    private static final int RUMBLE_MS = 80;

    private final ControllerManager manager;
    private final List<Socket> sockets =
            Stream.generate(Socket::new).limit(SOCKETS).toList();

    private SdlGamepads(ControllerManager manager) {
        this.manager = manager;
        plug();
    }

    static Optional<Gamepads> open() {
        var configuration = new Configuration();
        configuration.maxNumControllers = SOCKETS;
        try {
            var manager = new ControllerManager(configuration, "/dev/rowlock/jme/gamepads.txt");
            manager.initSDLGamepad();
            return Optional.of(new SdlGamepads(manager));
        } catch (IllegalStateException | SharedLibraryLoadRuntimeException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<? extends Pad> pads() {
        return sockets;
    }

    @Override
    public void poll() {
        if (manager.update()) {
            plug();
        }
    }

    @Override
    public void close() {
        manager.quitSDLGamepad();
    }

    // SDL renumbers its pads whenever one comes or goes; only a pad's instance id stays.
    private void plug() {
        Map<Integer, ControllerIndex> present = new HashMap<>();
        for (int i = 0; i < SOCKETS; i++) {
            try {
                present.put(manager.getControllerIndex(i).getDeviceInstanceID(), manager.getControllerIndex(i));
            } catch (ControllerUnpluggedException e) {
                // No pad has this number.
            }
        }
        sockets.forEach(socket -> socket.controller = present.remove(socket.id));
        present.forEach((id, controller) -> sockets.stream()
                .filter(socket -> !socket.isConnected())
                .findFirst()
                .ifPresent(socket -> {
                    socket.id = id;
                    socket.controller = controller;
                }));
    }

    private static final class Socket implements Pad {
        private int id = -1;
        private @Nullable ControllerIndex controller;

        @Override
        public boolean isConnected() {
            return controller != null;
        }

        @Override
        public float value(Key key) {
            return switch (key) {
                case PAD_SOUTH -> button(ControllerButton.A);
                case PAD_EAST -> button(ControllerButton.B);
                case PAD_WEST -> button(ControllerButton.X);
                case PAD_NORTH -> button(ControllerButton.Y);
                case PAD_LEFT_BUMPER -> button(ControllerButton.LEFTBUMPER);
                case PAD_RIGHT_BUMPER -> button(ControllerButton.RIGHTBUMPER);
                case PAD_LEFT_THUMB -> button(ControllerButton.LEFTSTICK);
                case PAD_RIGHT_THUMB -> button(ControllerButton.RIGHTSTICK);
                case PAD_SELECT -> button(ControllerButton.BACK);
                case PAD_UP -> button(ControllerButton.DPAD_UP);
                case PAD_DOWN -> button(ControllerButton.DPAD_DOWN);
                case PAD_LEFT -> button(ControllerButton.DPAD_LEFT);
                case PAD_RIGHT -> button(ControllerButton.DPAD_RIGHT);
                case PAD_LEFT_TRIGGER -> axis(ControllerAxis.TRIGGERLEFT);
                case PAD_RIGHT_TRIGGER -> axis(ControllerAxis.TRIGGERRIGHT);
                case PAD_STICK_UP -> Math.max(0, -axis(ControllerAxis.LEFTY));
                case PAD_STICK_DOWN -> Math.max(0, axis(ControllerAxis.LEFTY));
                case PAD_STICK_LEFT -> Math.max(0, -axis(ControllerAxis.LEFTX));
                case PAD_STICK_RIGHT -> Math.max(0, axis(ControllerAxis.LEFTX));
                default -> 0;
            };
        }

        @Override
        public float aimX() {
            return axis(ControllerAxis.RIGHTX);
        }

        @Override
        public float aimY() {
            return axis(ControllerAxis.RIGHTY);
        }

        @Override
        public boolean isStartDown() {
            return button(ControllerButton.START) > 0;
        }

        @Override
        public void rumble(float heavy, float light) {
            try {
                if (controller != null) {
                    // Jamepad throws for a strength past 1, which a game's pattern may hold.
                    controller.doVibration(Math.min(heavy, 1), Math.min(light, 1), RUMBLE_MS);
                }
            } catch (ControllerUnpluggedException e) {
                controller = null;
            }
        }

        private float button(ControllerButton button) {
            try {
                return controller != null && controller.isButtonPressed(button) ? 1 : 0;
            } catch (ControllerUnpluggedException e) {
                controller = null;
                return 0;
            }
        }

        private float axis(ControllerAxis axis) {
            try {
                // SDL's axes reach one step farther below zero than above it.
                return controller == null ? 0 : Math.max(-1, controller.getAxisState(axis));
            } catch (ControllerUnpluggedException e) {
                controller = null;
                return 0;
            }
        }
    }
}
