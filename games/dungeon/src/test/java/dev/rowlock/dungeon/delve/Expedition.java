package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.site.Vacancy;
import dev.rowlock.sim.content.Content;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A match of Delve that a test steers from place to place. */
public final class Expedition {
    /** Adds {@code practice}, a dungeon whose enemies have next to no health and always drop something. */
    public static final Content PRACTICE = new Edit(Vacancy.of(Sandbox.BUILT_IN))
            .set(DelveSpec.FILE, "/dungeons/practice", """
                    {'portal': 6, 'boss': 'warden', 'healthFactor': 0.001, 'lootFactor': 100, 'lair': {'plan': {'rows': [
                      '################',
                      '#..............#',
                      '#..<........>..#',
                      '#..............#',
                      '#..............#',
                      '#......B.......#',
                      '#..............#',
                      '#..............#',
                      '#..............#',
                      '#..............#',
                      '#######++#######']}}}
                    """)
            .content();

    /** The same with only a boss on each floor. */
    public static final Content DESERTED =
            new Edit(PRACTICE).set(DelveSpec.FILE, "/garrison/maxEnemies", "0").content();

    public final Sandbox game;
    public final Delve delve;
    public final Stage stage;
    public final Pilots pilots;
    public final Enemies enemies;

    public Expedition(Content content, long seed, int pilotCount) {
        game = Sandbox.delve(content, seed, pilotCount);
        delve = game.world.delve().orElseThrow();
        stage = game.world.stage();
        pilots = game.pilots;
        enemies = game.enemies;
    }

    /** A party on the first floor of the practice dungeon, out of grace, with nothing there but the boss. */
    public static Expedition below(int pilotCount) {
        return new Expedition(DESERTED, 1, pilotCount).goTo("practice", 1);
    }

    /** Skips the portals, and the grace. */
    public Expedition goTo(String dungeon, int depth) {
        delve.travel(numberOf(dungeon), depth);
        Arrays.fill(pilots.graceTicks, 0);
        return this;
    }

    public int numberOf(String dungeon) {
        return delve.dungeons.ids().indexOf(dungeon);
    }

    public int portalTo(String dungeon, int depth) {
        return IntStream.range(0, delve.portals.size())
                .filter(portal -> delve.portals.dungeon[portal] == numberOf(dungeon))
                .filter(portal -> delve.portals.depth[portal] == depth)
                .findFirst()
                .orElseThrow();
    }

    public void standIn(int portal, int... seats) {
        for (int pilot : seats) {
            pilots.place(pilot, delve.portals.x[portal], delve.portals.y[portal]);
        }
    }

    /** Ticks until the party is somewhere else, and returns how many ticks that took. */
    public int tickUntilMoved() {
        int place = stage.number.get();
        return game.tickUntil(() -> stage.number.get() != place);
    }

    public int boss() {
        return IntStream.range(0, enemies.size())
                .filter(enemy -> enemies.boss[enemy] != 0)
                .findFirst()
                .orElseThrow();
    }

    public void slayBoss() {
        game.tickUntil(() -> {
            if (!delve.journey.isBossDead()) {
                game.slay(0, boss());
            }
            return delve.journey.isBossDead();
        });
    }

    /** Presses the key that leaves the floor or drops in, in one tick. */
    public void recall(int pilot) {
        game.intent(pilot).press(delve.recall);
        game.tick(1);
    }
}
