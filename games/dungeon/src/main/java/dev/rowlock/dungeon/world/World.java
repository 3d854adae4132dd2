package dev.rowlock.dungeon.world;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.poison.Doses;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.dungeon.survival.SurvivalSpec;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.space.TileMap;

/** The tables, controls and events of one simulation. Only its systems may write to them. */
public record World(
        Roster roster,
        Controls controls,
        PickCommand pick,
        GameEvents events,
        TileMap map,
        SurvivalSpec survival,
        Run run,
        Pilots pilots,
        Hands hands,
        WeaponSpec weapon,
        Shots shots,
        Doses doses,
        Enemies enemies,
        Bullets bullets) {}
