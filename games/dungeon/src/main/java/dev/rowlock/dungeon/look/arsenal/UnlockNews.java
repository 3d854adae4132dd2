package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.loadout.Renown;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** Announces what a pilot's renown has just unlocked. */
final class UnlockNews {
    private static final float SECONDS = 5;

    private final World world;
    private final Arsenal arsenal;
    private final List<Ware> everything;

    // Each pilot's renown as last shown, and as it was before it last rose.
    private final int[] renown = new int[Pilots.SEATS];
    private final int[] formerRenown = new int[Pilots.SEATS];
    private final boolean[] wasOnStage = new boolean[Pilots.SEATS];
    private final Afterglow news;

    UnlockNews(World world, Scene scene, List<Ware> everything) {
        this.world = world;
        this.everything = everything;
        arsenal = world.arsenal();
        news = new Afterglow(scene, SECONDS);
    }

    /** Renown that changes in the hub, or that a pilot has when first seen in a place, is not news. */
    void compose(View view) {
        int pilot = view.pilot();
        if (arsenal.loadouts.renown[pilot] != renown[pilot]) {
            formerRenown[pilot] = world.stage().isHub() || !wasOnStage[pilot] ? Renown.MAX : renown[pilot];
            renown[pilot] = arsenal.loadouts.renown[pilot];
            news.start(pilot);
        }
        wasOnStage[pilot] = world.pilots().isOnStage(pilot);
        Panel panel = null;
        for (int i = 0; i < everything.size() && news.left(pilot) > 0; i++) {
            Ware ware = everything.get(i);
            if (ware.renown() > formerRenown[pilot] && ware.renown() <= renown[pilot]) {
                panel = panel != null
                        ? panel
                        : view.panel(Panel.Anchor.TOP).boxed().faded(news.opacity(pilot));
                panel.line(TextSize.NORMAL, ware.color())
                        .text()
                        .append("Unlocked: ")
                        .append(ware.title());
            }
        }
    }
}
