package dev.rowlock.dungeon;

import dev.rowlock.dungeon.ambush.Ambushers;
import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.champion.Champions;
import dev.rowlock.dungeon.character.Characters;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.happening.Happenings;
import dev.rowlock.dungeon.height.Height;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.survival.Survival;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.profile.ProfileLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Wires the features together. Within a phase of the tick, their systems run in the order that they are made here. */
final class Assembly {
    /** The content that the features read. */
    static final List<String> FILES = Stream.of(
                    List.of(PilotSpec.FILE),
                    Arsenal.FILES,
                    Foes.FILES,
                    Hulls.FILES,
                    Drones.FILES,
                    Loot.FILES,
                    Classes.FILES,
                    Height.FILES,
                    Gear.FILES,
                    Champions.FILES,
                    Pets.FILES,
                    Happenings.FILES,
                    Ambushers.FILES,
                    Quests.FILES,
                    Versus.FILES,
                    Survival.FILES,
                    Delve.FILES)
            .flatMap(List::stream)
            .toList();

    private final ProfileLayout layout = new ProfileLayout();
    private final Core core;
    private final Arsenal arsenal;
    private final Foes foes;
    private final Hulls hulls;
    private final Drones drones;
    private final Loot loot;
    private final Classes classes;
    private final Height height;

    /** Declares the features that every mode has. */
    Assembly(Rules rules) {
        Mode mode = Mode.of(rules);
        core = new Core(rules, mode, mapSide(mode, rules.content()));
        arsenal = new Arsenal(core);
        foes = new Foes(core);
        arsenal.crystals.letNukesClear(foes.bullets);
        hulls = new Hulls(core);
        drones = new Drones(core, arsenal, foes);
        loot = new Loot(core);
        classes = new Classes(core, layout, arsenal, foes, hulls, drones, loot);
        height = new Height(core);
    }

    /** Adds the mode. That lays out the first place, so it comes after every feature that has a hook on that. */
    World build() {
        var world = new World(
                core,
                arsenal,
                foes,
                hulls,
                drones,
                loot,
                classes,
                height,
                only(Mode.SURVIVAL, () -> new Survival(core, arsenal, foes)),
                only(Mode.ARENA, () -> new Versus(core, arsenal, foes, hulls, drones, loot)),
                only(Mode.DELVE, this::campaign));
        core.schedule.declareIn(core.rules);
        return world;
    }

    private Campaign campaign() {
        var delve = new Delve(core, arsenal, foes, height.floorStyles());
        var gear = new Gear(core, layout, arsenal, loot, classes, delve);
        var pets = new Pets(core, layout);
        return new Campaign(
                delve,
                gear,
                new Champions(core, foes, delve, gear),
                pets,
                new Happenings(core, foes, delve, gear, pets),
                new Ambushers(core, foes, delve, gear),
                new Quests(core, layout, delve, loot, gear),
                new Characters(core, layout, arsenal, hulls, drones, loot, delve));
    }

    private <T> Optional<T> only(Mode mode, Supplier<T> feature) {
        return core.mode == mode ? Optional.of(feature.get()) : Optional.empty();
    }

    private static int mapSide(Mode mode, Content content) {
        return switch (mode) {
            case SURVIVAL -> Survival.mapSide(content);
            case DELVE -> Floor.MAP_SIDE;
            case ARENA -> Versus.mapSide(content);
        };
    }
}
