package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.WeaponControls;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** Shows a pilot's two slots and their ammunition, and sends their reloads and switches. */
final class WeaponHud implements Facet {
    static final Action RELOAD = new Action("reload", "Reload", Key.R, Key.PAD_WEST);
    static final Action SWITCH = new Action(
            "switchWeapon", "Switch weapon", Key.Q, Key.MOUSE_WHEEL_UP, Key.MOUSE_WHEEL_DOWN, Key.PAD_RIGHT_BUMPER);

    private static final int BAR_EMS = 13;
    private static final float BAR_SHADE = 0.45f;

    private final World world;
    private final Arsenal arsenal;
    private final Guns guns;
    private final List<WeaponFace> faces;

    WeaponHud(World world, List<WeaponFace> faces) {
        this.world = world;
        arsenal = world.arsenal();
        guns = arsenal.guns;
        this.faces = faces;
    }

    @Override
    public void compose(View view) {
        int pilot = view.pilot();
        if (!world.pilots().isAlive(pilot)) {
            return;
        }
        Panel panel = view.panel(Panel.Anchor.BOTTOM_LEFT).boxed();
        showName(panel, guns.inHand(pilot));
        showAmmunition(panel, pilot, guns.inHand(pilot));
        if (world.core().mode == Mode.SURVIVAL && !guns.isEvolved(guns.inHand(pilot))) {
            showCrystals(panel, pilot);
        }
        for (int slot = 0; slot < Guns.SLOTS; slot++) {
            showSlot(panel, pilot, Guns.of(pilot, slot));
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(SWITCH)) {
            intent.press(arsenal.controls.draw, WeaponControls.OTHER_SLOT);
        }
        if (controller.wasPressed(RELOAD)) {
            intent.press(arsenal.controls.reload);
        }
    }

    private void showName(Panel panel, int gun) {
        WeaponFace face = faces.get(guns.weapon[gun]);
        Line name = panel.line(TextSize.NORMAL, guns.isEvolved(gun) ? Palette.GOLD : face.color());
        name.text().append(guns.isEvolved(gun) ? face.evolvedTitle() : face.title());
        if (guns.isEvolved(gun)) {
            name.detail().append("evolved");
        } else if (guns.levels[gun] > 0) {
            name.detail().append("Level ").append(guns.levels[gun] + 1);
        }
    }

    private void showAmmunition(Panel panel, int pilot, int gun) {
        int reloadTicks = guns.grips.reloadTicks[pilot];
        Line bar;
        if (reloadTicks > 0) {
            bar = panel.bar(TextSize.SMALL, Palette.EMPTY, 1 - shareOfReloadLeft(pilot), BAR_EMS);
            bar.text().append("Reloading");
        } else {
            int color = Colors.mix(faces.get(guns.weapon[gun]).color(), 0, BAR_SHADE);
            bar = panel.bar(TextSize.SMALL, color, Math.min((float) guns.rounds[gun] / guns.magazine(gun), 1), BAR_EMS);
            bar.text().append(guns.rounds[gun]).append(" / ").append(guns.magazine(gun));
        }
        bar.detail().append('+').append(guns.reserve[gun]);
    }

    private void showCrystals(Panel panel, int pilot) {
        List<Integer> thresholds = arsenal.armoury.spec.crystals().thresholds();
        int levels = Math.min(guns.levels[guns.inHand(pilot)], thresholds.size() - 1);
        int start = levels == 0 ? 0 : thresholds.get(levels - 1);
        float share = (float) (arsenal.crystals.heldBy(pilot) - start) / (thresholds.get(levels) - start);
        panel.bar(TextSize.SMALL, PickupFigures.CRYSTAL_COLOR, share, BAR_EMS);
    }

    private void showSlot(Panel panel, int pilot, int gun) {
        if (guns.isEmpty(gun)) {
            panel.slot(Palette.EMPTY);
            return;
        }
        WeaponFace face = faces.get(guns.weapon[gun]);
        boolean isInHand = gun == guns.inHand(pilot);
        boolean isDry = guns.rounds[gun] + guns.reserve[gun] == 0;
        Slot slot = panel.slot(guns.isEvolved(gun) ? Palette.GOLD : face.color())
                .icon(face.icon())
                .prompt(isInHand ? RELOAD : SWITCH)
                .selected(isInHand)
                .cooldown(isDry ? 1 : isInHand ? shareOfReloadLeft(pilot) : 0);
        slot.name().append(face.title());
        slot.count().append(guns.rounds[gun]);
    }

    private float shareOfReloadLeft(int pilot) {
        return Math.min((float) guns.grips.reloadTicks[pilot] / guns.reloadTicks(guns.inHand(pilot)), 1);
    }
}
