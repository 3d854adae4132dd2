package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.loot.Boons;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.LootEvents.Balk;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** A pilot's four slots and their keys, the boons at work, and a word on what the last press did. */
final class Belt {
    static final List<Action> SLOT_KEYS = List.of(
            new Action("item1", "First item", Key.Z, Key.PAD_LEFT),
            new Action("item2", "Second item", Key.X, Key.PAD_UP),
            new Action("item3", "Third item", Key.C, Key.PAD_RIGHT),
            new Action("item4", "Fourth item", Key.V, Key.PAD_DOWN));
    static final Action DROP = new Action("dropItem", "Hold to drop an item", Key.LEFT_SHIFT, Key.PAD_RIGHT_THUMB);

    private static final float NOTE_SECONDS = 3;

    private final Loot loot;
    private final List<ItemFace> faces;
    private final Afterglow noted;
    private final String[] notes = new String[Pilots.SEATS];
    private final List<String> summaries;
    private final boolean[] isDropping = new boolean[Pilots.SEATS];

    Belt(Loot loot, Scene scene, List<ItemFace> faces) {
        this.loot = loot;
        this.faces = faces;
        noted = new Afterglow(scene, NOTE_SECONDS);
        summaries = faces.stream()
                .map(face ->
                        face.name() + " - " + String.join("; ", face.lines()).replace(":;", ":"))
                .toList();
    }

    void noteTaken(int pilot, int kind) {
        note(pilot, summaries.get(kind));
    }

    void noteBalk(int pilot, Balk reason) {
        note(
                pilot,
                switch (reason) {
                    case EMPTY -> "That slot is empty";
                    case STUNNED -> "You are stunned";
                    case NEEDLESS -> "You have no need of that now";
                    case FLOOR_FULL -> "Too many items lie here to drop another";
                });
    }

    void compose(View view) {
        int pilot = view.pilot();
        showBoons(view, pilot);
        if (isDropping[pilot]) {
            view.panel(Panel.Anchor.BOTTOM).boxed().line(TextSize.SMALL).text().append("Drop which item?");
        } else if (noted.left(pilot) > 0) {
            Panel note = view.panel(Panel.Anchor.BOTTOM).boxed().faded(noted.opacity(pilot));
            note.line(TextSize.SMALL).text().append(notes[pilot]);
        }
        Panel panel = view.panel(Panel.Anchor.BOTTOM);
        for (int slot = 0; slot < Loot.SLOTS; slot++) {
            int row = loot.slots.row(pilot, slot);
            if (loot.slots.holds(row)) {
                ItemFace face = faces.get(loot.slots.kind[row]);
                panel.slot(face.color())
                        .icon(face.icon())
                        .prompt(SLOT_KEYS.get(slot))
                        .name()
                        .append(face.name());
            } else {
                panel.slot(Palette.EMPTY).prompt(SLOT_KEYS.get(slot));
            }
        }
    }

    void steer(int pilot, Controller controller, Intent intent) {
        isDropping[pilot] = controller.isHeld(DROP);
        for (int slot = 0; slot < Loot.SLOTS; slot++) {
            if (controller.wasPressed(SLOT_KEYS.get(slot))) {
                intent.press(isDropping[pilot] ? loot.drop : loot.use, slot);
            }
        }
    }

    private void note(int pilot, String text) {
        notes[pilot] = text;
        noted.start(pilot);
    }

    private void showBoons(View view, int pilot) {
        Boons boons = loot.boons;
        if (boons.kind.size(pilot) == 0) {
            return;
        }
        Panel panel = view.panel(Panel.Anchor.TOP_LEFT).boxed();
        for (int i = 0; i < boons.kind.size(pilot); i++) {
            ItemFace face = faces.get(boons.kind.get(pilot, i));
            int color = Colors.mix(face.color(), 0, 0.35f);
            int ticksLeft = boons.ticksLeft.get(pilot, i);
            Line bar = panel.bar(TextSize.SMALL, color, (float) ticksLeft / boons.fullTicks(pilot, i), 15);
            bar.text().append(face.name());
            bar.detail().append(Words.secondsLeft(ticksLeft)).append(" s");
        }
    }
}
