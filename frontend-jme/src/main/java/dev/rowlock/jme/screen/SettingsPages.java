package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.input.Pad;
import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Choice;
import dev.rowlock.jme.menu.Control;
import dev.rowlock.jme.menu.Note;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.jme.menu.Slider;
import dev.rowlock.jme.menu.Text;
import dev.rowlock.jme.menu.TextBox;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.jme.settings.Settings;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The settings, and the page on which keys are rebound. Each change is saved as it is made. */
final class SettingsPages {
    private static final String CONTROLS = "Controls";

    private final Shell shell;
    private @Nullable Capture capture;

    /** The gamepad whose shift button went down for a capture, and which may yet make it a chord. */
    private @Nullable Pad shifting;

    SettingsPages(Shell shell) {
        this.shell = shell;
    }

    void open() {
        shell.menu.open(new Page("Settings", Shape.COLUMN, this::settings));
        shell.reportSettings();
    }

    Text name() {
        return new Text(
                "Name",
                "What others call you",
                Roster.MAX_NAME_LENGTH,
                () -> shell.settings().name,
                typed -> change(() -> shell.settings().name = typed));
    }

    /** Binds a key to the action that awaits one, if any does. A key of the other kind of device cancels. */
    boolean capture(Key key) {
        if (key == Key.PAD_SHIFT && capture != null && shell.menu.title().equals(CONTROLS)) {
            shifting = shell.devices().lastPad();
            return true;
        }
        return bind(shifting == null ? key : key.shifted());
    }

    /** Binds the shift button by itself, once it has been let go without another. */
    void advance() {
        if (shifting != null && shifting.value(Key.PAD_SHIFT) == 0) {
            bind(Key.PAD_SHIFT);
        }
    }

    private boolean bind(Key key) {
        Capture awaited = capture;
        if (awaited == null || !cancelCapture()) {
            return false;
        }
        if (key.isPad() == awaited.onPad()) {
            Optional<Action> clash = shell.bindings.rebind(awaited.action(), key);
            clash.ifPresentOrElse(other -> tellOfClash(key, other), shell::save);
            shell.menu.refresh();
        }
        return true;
    }

    /** Stops waiting for a key, and returns whether it was waiting. */
    boolean cancelCapture() {
        // A match closes the page when its host resumes or it ends, and the next key is then not meant for it.
        boolean wasWaiting = capture != null && shell.menu.title().equals(CONTROLS);
        capture = null;
        shifting = null;
        if (wasWaiting) {
            shell.menu.tell("");
            shell.menu.refresh();
        }
        return wasWaiting;
    }

    private void tellOfClash(Key key, Action other) {
        boolean isSame = shell.bindings.keys(other).contains(key);
        String name = shell.platform.keyNames().of(isSame ? key : Key.PAD_SHIFT);
        shell.menu.tell("%s is already %s for \"%s\"; give that another key first."
                .formatted(name, isSame ? "the key" : "in use", other.label()));
    }

    private void settings(Sheet sheet) {
        Settings now = shell.settings();
        sheet.row(new TextBox(shell.menu, name(), () -> {}));
        sheet.row(new Slider("Volume", now.volume, percent -> change(() -> now.volume = percent)));
        sheet.row(
                Choice.of("Quality", List.of(Quality.values()), shell.quality(), to -> change(() -> now.quality = to)));
        sheet.row(Choice.toggle("Full screen", now.fullScreen, on -> change(() -> now.fullScreen = on)));
        sheet.row(Choice.toggle("Screen shake", now.shake, on -> change(() -> now.shake = on)));
        sheet.row(Choice.toggle("Rumble", now.rumble, on -> change(() -> now.rumble = on)));
        sheet.row(new Slider("Rumble strength", now.rumbleGain, percent -> change(() -> now.rumbleGain = percent)));
        sheet.row(Choice.toggle("Prediction", now.prediction, on -> change(() -> now.prediction = on)));
        sheet.row(new Button(CONTROLS, () -> shell.menu.open(new Page(CONTROLS, Shape.WIDE, this::controls))));
        sheet.row(new Button("Back", shell.menu::back));
    }

    private void controls(Sheet sheet) {
        sheet.row(Note.caption("ACTION"), Note.caption("KEYBOARD AND MOUSE"), Note.caption("GAMEPAD"));
        for (Action action : shell.bindings.actions()) {
            var label = new Note(
                    action.label(),
                    50,
                    (canvas, x, y, width, height) -> canvas.clipped(
                            action.label(), x + 2, y + height / 2, Canvas.LEFT, width, Style.BODY, Theme.TEXT));
            sheet.row(label, binding(new Capture(action, false)), binding(new Capture(action, true)));
        }
        sheet.row(
                new Button("Back", shell.menu::back),
                new Button("Reset to defaults", () -> change(shell.bindings::reset)));
    }

    private Control binding(Capture cell) {
        String keys = shell.bindings.keys(cell.action()).stream()
                .filter(key -> key.isPad() == cell.onPad())
                .map(shell.platform.keyNames()::of)
                .collect(Collectors.joining("  /  "));
        return new Button(cell.equals(capture) ? "…" : keys, () -> {
            capture = cell;
            shell.menu.tell("Press a %s for \"%s\", or Esc or Start to leave it as it is."
                    .formatted(
                            cell.onPad() ? "gamepad button, or LB and another," : "key or mouse button",
                            cell.action().label()));
        });
    }

    private void change(Runnable change) {
        change.run();
        shell.save();
    }

    /** An action's keys on one kind of device. */
    private record Capture(Action action, boolean onPad) {}
}
