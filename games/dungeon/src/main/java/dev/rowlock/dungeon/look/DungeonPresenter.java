package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.look.ambush.AmbushersLook;
import dev.rowlock.dungeon.look.arsenal.ArsenalLook;
import dev.rowlock.dungeon.look.champion.ChampionsLook;
import dev.rowlock.dungeon.look.character.CharacterLook;
import dev.rowlock.dungeon.look.delve.DelveLook;
import dev.rowlock.dungeon.look.foes.FoesLook;
import dev.rowlock.dungeon.look.gadgets.GadgetsLook;
import dev.rowlock.dungeon.look.gear.GearLook;
import dev.rowlock.dungeon.look.happening.HappeningsLook;
import dev.rowlock.dungeon.look.height.HeightLook;
import dev.rowlock.dungeon.look.hint.ControlsHint;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.ModeFacet;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.loot.LootLook;
import dev.rowlock.dungeon.look.pet.PetsLook;
import dev.rowlock.dungeon.look.pilot.PilotLook;
import dev.rowlock.dungeon.look.quest.QuestsLook;
import dev.rowlock.dungeon.look.skill.ClassesLook;
import dev.rowlock.dungeon.look.survival.SurvivalLook;
import dev.rowlock.dungeon.look.versus.VersusLook;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows the dungeon, by giving each feature's look its turn. */
public final class DungeonPresenter implements Presenter {
    /** What a player can do. */
    public static final List<Action> ACTIONS = Stream.of(
                    PilotLook.ACTIONS,
                    ArsenalLook.ACTIONS,
                    GadgetsLook.ACTIONS,
                    LootLook.ACTIONS,
                    ClassesLook.ACTIONS,
                    HeightLook.ACTIONS,
                    GearLook.ACTIONS,
                    DelveLook.ACTIONS)
            .flatMap(List::stream)
            .toList();

    private final World world;
    private final ModeFacet mode;
    private final Facet[] facets;

    /** Declares the game's models and sounds in the scene. */
    public DungeonPresenter(World world, Scene scene) {
        this.world = world;
        var senses = new Senses(scene);
        mode = switch (world.core().mode) {
            case SURVIVAL -> new SurvivalLook(world, world.survival().orElseThrow(), scene, senses);
            case DELVE -> new DelveLook(world, world.delve().orElseThrow(), scene, senses);
            case ARENA -> new VersusLook(world, world.versus().orElseThrow(), scene, senses);
        };
        // Earlier lights matter more, and later bullets are drawn on top.
        var looks = new ArrayList<Facet>(List.of(
                new PilotLook(world, scene, senses),
                new ArsenalLook(world, scene, senses),
                new GadgetsLook(world, scene, senses),
                new LootLook(world, scene, senses),
                new ClassesLook(world, scene, senses),
                new HeightLook(world, scene, senses),
                new FoesLook(world, scene, senses),
                mode));
        world.campaign()
                .ifPresent(campaign -> looks.addAll(List.of(
                        new GearLook(world, campaign, scene, senses),
                        new ChampionsLook(world, campaign, scene, senses),
                        new PetsLook(world, campaign, scene, senses),
                        new HappeningsLook(world, campaign, scene, senses),
                        new AmbushersLook(campaign, scene, senses),
                        new QuestsLook(world, campaign, scene, senses),
                        new CharacterLook(world, scene))));
        looks.add(new OneMenu(world, scene, looks));
        looks.add(new ControlsHint(world, scene, ACTIONS));
        facets = looks.toArray(Facet[]::new);
    }

    @Override
    public void react(Events events, int event) {
        for (Facet facet : facets) {
            facet.react(events, event);
        }
    }

    @Override
    public void draw() {
        mode.drawPlace();
        for (Facet facet : facets) {
            facet.draw();
        }
    }

    @Override
    public void keepScore() {
        for (Facet facet : facets) {
            facet.keepScore();
        }
    }

    @Override
    public void compose(View view) {
        for (Facet facet : facets) {
            facet.compose(view);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        for (Facet facet : facets) {
            facet.steer(pilot, controller, intent);
        }
    }

    @Override
    public void offer(int pilot, Shelf shelf) {
        for (Facet facet : facets) {
            facet.offer(pilot, shelf);
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        return Arrays.stream(facets)
                .flatMap(facet -> facet.moment(events, event).stream())
                .findFirst();
    }

    @Override
    public String holdBanner(String hold, int pilot) {
        return world.arsenal().hands.isChoosing(pilot) ? "" : "Waiting for the others to choose an upgrade";
    }

    @Override
    public void keepScoreFrom(Presenter earlier) {
        if (earlier instanceof DungeonPresenter same) {
            mode.keepScoreFrom(same.mode);
        }
    }

    @Override
    public Results results() {
        return mode.results();
    }
}
