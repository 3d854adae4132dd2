package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** A match in a bare arena with no waves, where a test places things by hand and flies the pilots. */
public final class Sandbox {
    public static final DungeonGame GAME = new DungeonGame();
    public static final Content BUILT_IN = GAME.content();

    /** Has no crits or pickups, and a {@code dummy} that stands still and shoots only at point-blank range. */
    public static final Content QUIET = new Edit(BUILT_IN)
            .set("weapons.json", "/critChance", "0")
            .set("weapons.json", "/crystals/chance", "0")
            .set("weapons.json", "/crystals/nukeChance", "0")
            .set("survival.json", "/arena/pillarChance", "0")
            .set("survival.json", "/waves", "[{'enemiesPerSecond': 0, 'enemies': {'drone': 1}}]")
            .set("enemies.json", "/enemies/dummy", """
                    {'health': 100000, 'radius': 0.5, 'speed': 0, 'circleDistance': 0, 'experience': 10, 'emitters': [
                      {'pattern': {'kind': 'aimed'}, 'volleys': 1, 'intervalSeconds': 1, 'restSeconds': 1,
                       'damage': 100, 'bulletSpeed': 6, 'bulletRadius': 0.1, 'range': 1}]}
                    """)
            .content();

    public final Simulation<World> simulation;
    public final World world;
    public final Pilots pilots;
    public final Hands hands;
    public final Enemies enemies;
    public final Shots shots;
    public final Bullets bullets;

    /** Every event since the start. */
    public final Events log = new Events(1 << 16);

    private final Row row = new Row();
    private final long[] pressed = new long[Pilots.SEATS];
    private final Intent[] intents = new Intent[Pilots.SEATS];

    public Sandbox(int pilotCount) {
        this(QUIET, pilotCount);
    }

    /** Pilots start out of grace at (10, 10), (10, 12) and so on. */
    public Sandbox(Content content, int pilotCount) {
        this(simulation(content, 1));
        for (int pilot = 0; pilot < pilotCount; pilot++) {
            join(pilot);
            place(pilot, 10, 10 + 2 * pilot);
            pilots.graceTicks[pilot] = 0;
        }
    }

    private Sandbox(Simulation<World> simulation) {
        this.simulation = simulation;
        world = simulation.world();
        pilots = world.pilots();
        hands = world.arsenal().hands;
        enemies = world.enemies();
        shots = world.arsenal().shots;
        bullets = world.foes().bullets;
        Arrays.setAll(intents, this::newIntent);
    }

    /** A match of Delve whose pilots have just arrived in the hub. */
    public static Sandbox delve(Content content, long seed, int pilotCount) {
        return inMode("delve", content, seed, pilotCount);
    }

    /** A match of Arena whose pilots have just joined. */
    public static Sandbox arena(Content content, long seed, int pilotCount) {
        return inMode("arena", content, seed, pilotCount);
    }

    private static Sandbox inMode(String mode, Content content, long seed, int pilotCount) {
        var sandbox = new Sandbox(new Simulation<>(
                GAME, Setup.of(GAME, seed).withOption("mode", mode).withContent(content)));
        for (int pilot = 0; pilot < pilotCount; pilot++) {
            sandbox.join(pilot);
        }
        return sandbox;
    }

    public static Simulation<World> simulation(Content content, long seed) {
        return new Simulation<>(GAME, Setup.of(GAME, seed).withContent(content));
    }

    public static int fixed(double value) {
        return (int) Math.round(value * Fixed.ONE);
    }

    public static double tiles(int value) {
        return Fixed.toDouble(value);
    }

    public static double degrees(int vx, int vy) {
        return Math.toDegrees(Math.atan2(vy, vx));
    }

    public int count(EventType type) {
        int count = 0;
        for (int event = 0; event < log.size(); event++) {
            count += log.type(event) == type ? 1 : 0;
        }
        return count;
    }

    public void join(int pilot) {
        send(Command.HOST, simulation.matchCommands().join(pilot, pilot, "Pilot"));
    }

    public void leave(int pilot) {
        send(Command.HOST, simulation.matchCommands().leave(pilot));
    }

    public void place(int pilot, double x, double y) {
        pilots.x[pilot] = fixed(x);
        pilots.y[pilot] = fixed(y);
    }

    public void wall(int x, int y, int width, int height) {
        world.map().walls().fill(x, y, width, height, true);
    }

    public int spawn(String kind, double x, double y) {
        return enemies.spawn(enemies.kinds.ids().indexOf(kind), fixed(x), fixed(y), Fixed.ONE);
    }

    public void give(int pilot, String... upgrades) {
        for (String upgrade : upgrades) {
            hands.give(pilot, hands.upgrades.ids().indexOf(upgrade));
        }
    }

    /** Has a pilot kill a new enemy at a place, in one tick. */
    public void kill(int pilot, String kind, double x, double y) {
        slay(pilot, spawn(kind, x, y));
    }

    public void slay(int pilot, int enemy) {
        shots.pilot[shots.spawn(enemies.x[enemy], enemies.y[enemy], 1, enemies.hp[enemy])] = pilot;
        tick(1);
    }

    /** Hits a pilot with a bullet, in one tick. */
    public void hurt(int pilot, int damage) {
        bullets.spawn(pilots.x[pilot], pilots.y[pilot], 1, damage);
        tick(1);
    }

    public Intent intent(int pilot) {
        return intents[pilot];
    }

    /** Pulls a pilot's trigger for one tick, along +x. */
    public void fireOnce(int pilot) {
        intents[pilot].set(world.controls().fire, true);
        tick(1);
        intents[pilot].set(world.controls().fire, false);
    }

    public void pick(int pilot, int offer, int card) {
        PickCommand pick = world.arsenal().pick;
        send(pilot, pick.newCommand().set(pick.offer, offer).set(pick.card, card));
    }

    public void send(int sender, Command command) {
        row.resetAsHold();
        row.commands().add(command, sender);
        apply();
    }

    public void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            row.resetAsTick();
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                row.setInput(pilot, intents[pilot].heldBits() | pressed[pilot]);
                pressed[pilot] = 0;
            }
            apply();
        }
    }

    /** Ticks until something is true, and returns how many ticks that took. */
    public int tickUntil(BooleanSupplier condition) {
        int ticks = 0;
        for (; !condition.getAsBoolean(); ticks++) {
            assertTrue(ticks < 20_000, "It never happened");
            tick(1);
        }
        return ticks;
    }

    private void apply() {
        simulation.apply(row);
        log.addAll(simulation.events());
    }

    private Intent newIntent(int pilot) {
        return new Intent(new Intent.Actions() {
            @Override
            public boolean press(long bits) {
                pressed[pilot] |= bits;
                return true;
            }

            @Override
            public boolean send(Command command) {
                Sandbox.this.send(pilot, command);
                return true;
            }
        });
    }
}
