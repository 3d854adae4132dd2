package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;

/** A bare arena with one pilot at (27, 27), whom nothing can hurt until a test says so. */
final class Yard {
    static final Content CONTENT = new Edit(Sandbox.BUILT_IN)
            .set("survival.json", "/arena/pillarChance", "0")
            .set("survival.json", "/waves", "[{'enemiesPerSecond': 0, 'enemies': {'drone': 1}}]")
            .set("survival.json", "/bosses/everySeconds", "3600")
            .set("pilot.json", "/experienceForLevels", "[]")
            .set("weapons.json", "/critChance", "0")
            .set("weapons.json", "/crystals/chance", "0")
            .set("weapons.json", "/crystals/nukeChance", "0")
            .content();

    final Sandbox game;
    final Foes foes;
    final Enemies enemies;
    final Pilots pilots;
    final Stage stage;

    private Yard(Content content, Stage.Kind kind) {
        game = new Sandbox(content, 1);
        foes = game.world.foes();
        enemies = game.enemies;
        pilots = game.pilots;
        stage = game.world.stage();
        stage.begin(kind);
        game.place(0, 27, 27);
        pilots.graceTicks[0] = Integer.MAX_VALUE;
    }

    static Yard arena() {
        return new Yard(CONTENT, Stage.Kind.ARENA);
    }

    static Yard floor() {
        return floor(CONTENT);
    }

    static Yard floor(Content content) {
        return new Yard(content, Stage.Kind.FLOOR);
    }

    static Content with(String pointer, String value) {
        return new Edit(CONTENT)
                .set(EnemySpec.FILE, "/enemies/" + pointer, value)
                .content();
    }

    int kind(String id) {
        return enemies.kinds.ids().indexOf(id);
    }

    int spawn(String kind, double x, double y) {
        return foes.spawn(kind(kind), fixed(x), fixed(y));
    }

    int spawnBoss(String kind, double x, double y) {
        return foes.spawnBoss(kind(kind), fixed(x), fixed(y), Fixed.ONE);
    }

    /** An enemy that is past its opener, and will not fire for a long while. */
    int spawnDisarmed(String kind, double x, double y) {
        int enemy = spawn(kind, x, y);
        enemies.mark(enemy, Mark.OPENED, true);
        enemies.cooldownTicks[enemy] = 100_000;
        return enemy;
    }

    void lair(int left, int top, int right, int bottom) {
        stage.lairLeft.set(fixed(left));
        stage.lairTop.set(fixed(top));
        stage.lairRight.set(fixed(right));
        stage.lairBottom.set(fixed(bottom));
    }

    void exposePilot() {
        pilots.graceTicks[0] = 0;
    }

    /** Gives every enemy one turn to think. */
    void think() {
        game.tick(Enemies.THINK_EVERY_TICKS);
    }

    /** Deals a blow from where the pilot stands, and returns what got through. */
    int hit(int enemy, int amount) {
        return game.world.core().damage.toEnemy(enemy, amount, 0);
    }

    void kill(int enemy) {
        hit(enemy, 100 * enemies.hp[enemy]);
        game.tick(1);
    }

    double distance(int enemy) {
        return distance(enemy, tiles(pilots.x[0]), tiles(pilots.y[0]));
    }

    double distance(int enemy, double x, double y) {
        return Math.hypot(tiles(enemies.x[enemy]) - x, tiles(enemies.y[enemy]) - y);
    }

    /** The direction of an enemy from the pilot. */
    double degrees(int enemy) {
        return Sandbox.degrees(enemies.x[enemy] - pilots.x[0], enemies.y[enemy] - pilots.y[0]);
    }
}
