package dev.rowlock.dungeon.world;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.character.Characters;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.height.Height;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.survival.Survival;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.space.TileMap;
import java.util.Optional;

/**
 * The features of one simulation. Only its systems may write to them.
 *
 * @param survival present in that mode only
 * @param versus present in Arena only
 * @param campaign present in Delve only
 */
public record World(
        Core core,
        Arsenal arsenal,
        Foes foes,
        Hulls hulls,
        Drones drones,
        Loot loot,
        Classes classes,
        Height height,
        Optional<Survival> survival,
        Optional<Versus> versus,
        Optional<Campaign> campaign) {
    /** The hub and the floors, in that mode. It allocates, so keep what it returns. */
    public Optional<Delve> delve() {
        return campaign.map(Campaign::delve);
    }

    /** The lasting characters, in Delve. It allocates, so keep what it returns. */
    public Optional<Characters> characters() {
        return campaign.map(Campaign::characters);
    }

    /** The ticks that have run. It stands still in a hold. */
    public int tick() {
        return core.rules.tick();
    }

    /** Who is playing. */
    public Roster roster() {
        return core.rules.roster();
    }

    /** The party. */
    public Pilots pilots() {
        return core.pilots;
    }

    /** Whoever is hostile. */
    public Enemies enemies() {
        return core.enemies;
    }

    /** Where the party is. */
    public Stage stage() {
        return core.stage;
    }

    /** The walls. */
    public TileMap map() {
        return core.stage.map;
    }

    /** Moving, aiming, firing and dashing. */
    public Controls controls() {
        return core.controls;
    }

    /** The events that features share. */
    public GameEvents events() {
        return core.events;
    }
}
