package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Quickbar;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** The quickbar's keys, which are on screen once one of them has a weapon. */
record QuickbarHud(Gear gear, Guns guns, Appraiser appraiser) {
    static final List<Action> KEYS = List.of(
            new Action("quick1", "First quickbar weapon", Key.DIGIT_5, Key.PAD_SHIFT_LEFT),
            new Action("quick2", "Second quickbar weapon", Key.DIGIT_6, Key.PAD_SHIFT_UP),
            new Action("quick3", "Third quickbar weapon", Key.DIGIT_7, Key.PAD_SHIFT_RIGHT),
            new Action("quick4", "Fourth quickbar weapon", Key.DIGIT_8, Key.PAD_SHIFT_DOWN));

    void compose(View view) {
        int pilot = view.pilot();
        if (isIdle(pilot)) {
            return;
        }
        Quickbar quickbar = gear.quickbar;
        Panel panel = view.panel(Panel.Anchor.BOTTOM_LEFT);
        for (int key = 0; key < Quickbar.KEYS; key++) {
            int place = quickbar.placeOf(pilot, key);
            if (place == Quickbar.NONE) {
                panel.slot(Palette.EMPTY).prompt(KEYS.get(key));
            } else {
                Pack pack = quickbar.packAt(place);
                int row = quickbar.rowAt(pilot, place);
                Slot slot = panel.slot(Lustre.of(pack, row).color)
                        .icon(appraiser.face(pack.kind[row]).icon())
                        .prompt(KEYS.get(key))
                        .selected(place == Gear.BACKPACK_PLACES + guns.grips.slot[pilot]);
                appraiser.appendName(slot.name(), pack, row);
            }
        }
    }

    void steer(Controller controller, Intent intent) {
        for (int key = 0; key < Quickbar.KEYS; key++) {
            if (controller.wasPressed(KEYS.get(key))) {
                intent.press(gear.quickbar.press, key);
            }
        }
    }

    private boolean isIdle(int pilot) {
        for (int key = 0; key < Quickbar.KEYS; key++) {
            if (gear.quickbar.placeOf(pilot, key) != Quickbar.NONE) {
                return false;
            }
        }
        return true;
    }
}
