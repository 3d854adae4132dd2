package dev.rowlock.dungeon.look.character;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import org.jspecify.annotations.Nullable;

/** Shows who a local pilot is and whether they are being saved, and opens the quarters' menu. */
public final class CharacterLook implements Facet {
    private final World world;
    private final QuartersMenu menu;
    private final @Nullable Shelf[] shelves = new Shelf[Pilots.SEATS];

    /** Declares its menu in the scene. */
    public CharacterLook(World world, Scene scene) {
        this.world = world;
        menu = new QuartersMenu(scene.declareMenu(), world.pilots().spec);
    }

    @Override
    public void offer(int pilot, Shelf shelf) {
        shelves[pilot] = shelf;
    }

    @Override
    public void compose(View view) {
        Shelf shelf = shelves[view.pilot()];
        if (shelf == null) {
            return;
        }
        showName(view, shelf);
        if (isAtQuarters(view.pilot()) && menu.isOpen(view.pilot())) {
            menu.show(view, shelf);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        Shelf shelf = shelves[pilot];
        if (shelf != null && isAtQuarters(pilot)) {
            menu.steer(pilot, controller.wasPressed(Keys.INTERACT), shelf);
        }
    }

    private void showName(View view, Shelf shelf) {
        boolean isInDanger = !world.stage().isHub() && world.pilots().isAlive(view.pilot());
        if (shelf.playing().isEmpty() && (isInDanger || !shelf.isChanging())) {
            Panel panel = view.panel(Panel.Anchor.TOP_LEFT).boxed();
            panel.line(TextSize.SMALL, Palette.DANGER).text().append("Not being saved");
        } else if (!shelf.playing().isEmpty() && world.stage().isHub()) {
            Panel panel = view.panel(Panel.Anchor.TOP_LEFT).boxed();
            panel.line(TextSize.SMALL, Colors.MUTED).text().append("Saved as ").append(shelf.playing());
        }
    }

    private boolean isAtQuarters(int pilot) {
        return world.core().stations.serves(Station.QUARTERS, pilot);
    }
}
