package dev.rowlock.dungeon.look.hint;

import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Map;

/** Shows the controls in the hub, and for a person's first seconds outside it. Someone who only watches never sees it. */
public final class ControlsHint implements Facet {
    private static final float SHOWN_SECONDS = 6;
    private static final float FADE_SECONDS = 1;

    /** A word for each of a few actions, by name. The others show their key where they are used, on a slot or a prompt. */
    private static final Map<String, String> WORDS = Map.of(
            "fire",
            "Fire",
            "dash",
            "Dash",
            "jump",
            "Jump",
            "loadout",
            "Loadout",
            "droneBay",
            "Drones",
            "menu",
            "Inventory");

    private final World world;
    private final Scene scene;
    private final List<Action> listed;
    private final List<String> words;
    private final boolean[] isSteered = new boolean[Pilots.SEATS];
    private final float[] secondsOutside = new float[Pilots.SEATS];

    /** Lists a few of the actions, in their order. */
    public ControlsHint(World world, Scene scene, List<Action> actions) {
        this.world = world;
        this.scene = scene;
        listed = actions.stream()
                .filter(action -> WORDS.containsKey(action.name()))
                .toList();
        words = listed.stream().map(this::wordFor).toList();
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        isSteered[pilot] = true;
    }

    @Override
    public void compose(View view) {
        int pilot = view.pilot();
        if (!isSteered[pilot] || !world.pilots().isAlive(pilot)) {
            return;
        }
        boolean isHome = world.stage().isHub();
        float opacity = isHome ? 1 : Math.min((SHOWN_SECONDS + FADE_SECONDS - secondsOutside[pilot]) / FADE_SECONDS, 1);
        if (opacity > 0) {
            secondsOutside[pilot] = isHome ? 0 : secondsOutside[pilot] + scene.elapsedSeconds();
            list(view.panel(Panel.Anchor.BOTTOM_RIGHT).boxed().faded(opacity));
        }
    }

    private void list(Panel panel) {
        Line move = panel.line(TextSize.SMALL);
        for (int i = 0; i < Action.MOVEMENT.size(); i++) {
            move.prompt(Action.MOVEMENT.get(i));
        }
        move.detail().append("Move");
        for (int i = 0; i < listed.size(); i++) {
            panel.line(TextSize.SMALL).prompt(listed.get(i)).detail().append(words.get(i));
        }
    }

    /** Only Delve has gear, so elsewhere the menu opens on the character. */
    private String wordFor(Action action) {
        return action.equals(Keys.MENU) && world.campaign().isEmpty()
                ? "Character"
                : WORDS.getOrDefault(action.name(), "");
    }
}
