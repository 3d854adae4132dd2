package dev.rowlock.dungeon.core;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.combat.Burial;
import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.combat.Grace;
import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.Lures;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.PilotMovement;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.state.State;

/** All that a feature is built from. It declares the shared tables, and the systems that belong to no feature. */
public final class Core {
    /** Where a feature declares its state, controls, commands and events, and reads its content. */
    public final Rules rules;
    /** The match's mode. */
    public final Mode mode;
    /** Where a feature adds its systems. */
    public final Schedule schedule = new Schedule();
    /** Moving, aiming, firing and dashing. */
    public final Controls controls;
    /** The events that several features raise or show. */
    public final GameEvents events;
    /** The place, and its walls. */
    public final Stage stage;
    /** The hub's stations. */
    public final Stations stations;
    /** The party. */
    public final Pilots pilots;
    /** How pilots are made. */
    public final Enrolment enrolment;
    /** The spell of safety on arrival. */
    public final Grace grace;
    /** Whoever is hostile. */
    public final Enemies enemies;
    /** The enemies as they stood at {@link Phase#INDEX}. */
    public final Grid enemyGrid;
    /** What enemies go for in place of a pilot. */
    public final Lures lures;
    /** This tick's kills. */
    public final Kills kills;
    /** How anything loses health. */
    public final Damage damage;

    /** Declares them, with a square map that has room for any place of the mode. */
    public Core(Rules rules, Mode mode, int mapSide) {
        this.rules = rules;
        this.mode = mode;
        State state = rules.state();
        Catalog<EnemySpec> enemyKinds = EnemySpec.catalog(rules.content());
        controls = new Controls(rules.input());
        events = new GameEvents(rules, enemyKinds.ids());
        stage = new Stage(state, mapSide);
        pilots = new Pilots(state, rules.roster(), rules.content().read(PilotSpec.FILE, PilotSpec.class));
        stations = new Stations(state, stage, pilots);
        enrolment = new Enrolment(pilots);
        grace = new Grace(pilots);
        enemies = new Enemies(state, enemyKinds);
        enemyGrid = new Grid(stage.map, enemies.capacity());
        lures = new Lures(state);
        kills = new Kills(state, enemies);
        damage = new Damage(pilots, enemies, kills, events);

        stage.onLeave(enemies::clear);
        rules.onReturn(grace::grant);
        rules.onResume(grace::grantToAll);
        schedule.add(
                Phase.INDEX,
                "enemyGrid",
                () -> enemyGrid.rebuild(enemies.x, enemies.y, enemies.radius, enemies.size()));
        schedule.add(Phase.PILOTS_MOVE, "pilotMovement", new PilotMovement(pilots, controls, stage.land, events));
        schedule.add(Phase.TIDY, "grace", grace);
        schedule.add(Phase.TIDY, "conditions", pilots.conditions::wearOff);
        schedule.add(Phase.TIDY, "burial", new Burial(kills, enemies));
        enrolment.onEnrol(pilots.conditions::clearRow);
    }
}
