package dev.rowlock.dungeon.look.ambush;

import dev.rowlock.dungeon.ambush.Ambushers;
import dev.rowlock.dungeon.ambush.Chests;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.state.Table;
import dev.rowlock.sim.steering.Controller;

/** Shows chests, and the moment that an ambusher wakes. Once awake, it is drawn as any enemy is. */
public final class AmbushersLook implements Facet {
    private static final Burst GLITTER = new Burst(30, 5, 0.8f, 0.09f);
    private static final Burst SPLINTERS = new Burst(36, 8, 0.6f, 0.13f);
    private static final int RUBBLE = 0xB5AA9C;

    private final Ambushers ambushers;
    private final Chests chests;
    private final Quests quests;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final Batch<Model> shut;
    private final Batch<Model> open;
    private final Command opening;

    /** Declares its models and sounds in the scene. */
    public AmbushersLook(Campaign campaign, Scene scene, Senses senses) {
        this.scene = scene;
        ambushers = campaign.ambushers();
        chests = ambushers.chests;
        quests = campaign.quests();
        sounds = senses.sounds(Cue.class);
        // They name no table, or a click would give a mimic away.
        shut = scene.declare(ChestModels.shut(), chests.capacity());
        open = scene.declare(ChestModels.open(), chests.capacity());
        opening = ambushers.open.newCommand();
    }

    @Override
    public void react(Events events, int event) {
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (events.type(event) == ambushers.opened) {
            scene.effects().burst(GLITTER, x, y, Palette.GOLD);
            sounds.of(Cue.OPENED).playAt(x, y);
        } else if (events.type(event) == ambushers.sprang) {
            scene.effects().burst(SPLINTERS, x, y, RUBBLE);
            scene.effects().ripple(3, x, y, Palette.DANGER);
            sounds.of(Cue.SPRANG).playAt(x, y);
        }
    }

    @Override
    public void draw() {
        for (int chest = 0; chest < chests.size(); chest++) {
            var figure = (chests.isOpen(chest) ? open : shut).add(chests.id[chest], chests.x[chest], chests.y[chest]);
            if (!chests.isOpen(chest)) {
                scene.light(figure.x(), figure.y(), 2.5f, Palette.GOLD, 0.35f);
            }
        }
    }

    @Override
    public void compose(View view) {
        if (isAtAChest(view.pilot()) && !view.cursor().isShown()) {
            view.panel(Panel.Anchor.CENTRE)
                    .boxed()
                    .line(TextSize.NORMAL, Palette.GOLD)
                    .prompt(Keys.INTERACT)
                    .text()
                    .append("Open the chest");
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(Keys.INTERACT) && isAtAChest(pilot)) {
            intent.send(opening);
        }
    }

    /** A relic that is also in reach has the first press. */
    private boolean isAtAChest(int pilot) {
        return chests.within(pilot) != Table.NO_ROW && !quests.interact.hasUse(pilot);
    }
}
