package dev.rowlock.dungeon;

import dev.rowlock.dungeon.barrage.BulletFlight;
import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.barrage.EnemyFire;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.combat.Burial;
import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.combat.Grace;
import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemyMovement;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.EnemySteering;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.PilotMovement;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.poison.Doses;
import dev.rowlock.dungeon.poison.Poison;
import dev.rowlock.dungeon.reward.Experience;
import dev.rowlock.dungeon.reward.Leech;
import dev.rowlock.dungeon.survival.Arena;
import dev.rowlock.dungeon.survival.BossArrival;
import dev.rowlock.dungeon.survival.BossVictory;
import dev.rowlock.dungeon.survival.Party;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.dungeon.survival.RunCycle;
import dev.rowlock.dungeon.survival.Spawner;
import dev.rowlock.dungeon.survival.SurvivalSpec;
import dev.rowlock.dungeon.survival.Waves;
import dev.rowlock.dungeon.upgrade.AutoPickCommand;
import dev.rowlock.dungeon.upgrade.Dealer;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.upgrade.UpgradeSpec;
import dev.rowlock.dungeon.weapon.PilotFire;
import dev.rowlock.dungeon.weapon.ShotFlight;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.SplitShot;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.State;
import java.time.Duration;

/** Wires the features together. This is the one place that knows them all, and the order of a tick. */
final class Assembly {
    private final Rules rules;
    private final State state;
    private final WeaponSpec weapon;
    private final SurvivalSpec survival;
    private final Controls controls;
    private final GameEvents events;
    private final Arena arena;
    private final TileMap map;
    private final Pilots pilots;
    private final Hands hands;
    private final Enemies enemies;
    private final Grid enemyGrid;
    private final Shots shots;
    private final Doses doses;
    private final Bullets bullets;
    private final Kills kills;
    private final Damage damage;
    private final Run run;

    Assembly(Rules rules) {
        this.rules = rules;
        Content content = rules.content();
        Catalog<EnemySpec> enemyKinds = EnemySpec.catalog(content);
        Catalog<UpgradeSpec> upgrades = UpgradeSpec.catalog(content);
        weapon = content.read(WeaponSpec.FILE, WeaponSpec.class);
        survival = content.read(SurvivalSpec.FILE, SurvivalSpec.class);

        state = rules.state();
        controls = new Controls(rules.input());
        events = new GameEvents(rules, enemyKinds.ids(), upgrades.ids());
        arena = new Arena(state, survival.arena());
        map = arena.map();
        pilots = new Pilots(state, rules.roster(), content.read(PilotSpec.FILE, PilotSpec.class));
        hands = new Hands(state, pilots, upgrades);
        enemies = new Enemies(state, enemyKinds);
        enemyGrid = new Grid(map, enemies.capacity());
        shots = new Shots(state);
        doses = new Doses(state);
        bullets = new Bullets(state);
        kills = new Kills(state, enemies);
        damage = new Damage(pilots, enemies, kills, events);
        run = new Run(state);
    }

    World build() {
        var grace = new Grace(pilots);
        var party = new Party(pilots, hands, arena, grace);
        var dealer = new Dealer(state, hands, events);
        declareSurvival(party, grace);
        declarePilotAttacks();
        declareEnemyAttacks(grace);
        declareRewards(party, dealer);
        PickCommand pick = rules.command(new PickCommand(hands, dealer));
        rules.hold(
                "cards",
                hands::isAnyoneChoosing,
                Duration.ofSeconds(survival.pickSeconds()),
                rules.command(new AutoPickCommand(hands, dealer)));
        return new World(
                rules.roster(),
                controls,
                pick,
                events,
                map,
                survival,
                run,
                pilots,
                hands,
                weapon,
                shots,
                doses,
                enemies,
                bullets);
    }

    private void declareSurvival(Party party, Grace grace) {
        var cycle = new RunCycle(rules.roster(), survival, run, party, events, enemies, shots, doses, bullets);
        var spawner = new Spawner(state, survival, run, arena, pilots, enemies);
        cycle.startRun();
        rules.onJoin(party::enrol);
        rules.onReturn(grace::grant);
        rules.onResume(grace::grantToAll);
        rules.system("run", cycle);
        rules.system("waves", new Waves(state, survival, run, spawner, enemies, events));
        rules.system("bossArrival", new BossArrival(survival.bosses(), run, spawner, enemies, events));
    }

    private void declarePilotAttacks() {
        var poison = new Poison(weapon, doses, shots, pilots, enemies, damage, events);
        var split = new SplitShot(weapon, shots, enemies, map);
        rules.system("enemyGrid", () -> enemyGrid.rebuild(enemies.x, enemies.y, enemies.radius, enemies.size()));
        rules.system("pilotMovement", new PilotMovement(pilots, controls, map, events));
        rules.system("pilotFire", new PilotFire(weapon, pilots, controls, shots, map, events));
        rules.system("poison", poison);
        rules.system("shotFlight", new ShotFlight(shots, enemies, enemyGrid, map, damage, events, poison, split));
    }

    private void declareEnemyAttacks(Grace grace) {
        rules.system("enemySteering", new EnemySteering(rules, enemies, pilots, map));
        rules.system("enemyMovement", new EnemyMovement(enemies, enemyGrid, map));
        rules.system("enemyFire", new EnemyFire(enemies, pilots, bullets, map, events));
        rules.system("bulletFlight", new BulletFlight(bullets, pilots, map, damage, events));
        rules.system("grace", grace);
    }

    private void declareRewards(Party party, Dealer dealer) {
        rules.system("leech", new Leech(kills, pilots));
        rules.system("experience", new Experience(kills, enemies, pilots, events));
        rules.system("bossVictory", new BossVictory(kills, enemies, run, party, events));
        rules.system("cards", dealer);
        rules.system("burial", new Burial(kills, enemies));
    }
}
