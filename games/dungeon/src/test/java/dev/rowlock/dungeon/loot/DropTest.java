package dev.rowlock.dungeon.loot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DropTest {
    private static final Content CAPPED = new Edit(Sandbox.QUIET)
            .set("items.json", "/floorCap", "3")
            .set("items.json", "/arenaDrops", "{'chance': 1, 'weights': {'overclock': 1}}")
            .content();

    private final Sandbox game = new Sandbox(CAPPED, 2);
    private final Hoard hoard = new Hoard(game);
    private final Ground ground = hoard.loot().ground;

    @Test
    void atTheCapAPilotCannotDrop() {
        hoard.give(0, "potion", "fury");
        hoard.lay("elixir", 20, 20);
        hoard.lay("elixir", 20, 20);
        hoard.drop(0, 0);
        hoard.drop(0, 1);

        assertEquals(List.of("elixir", "elixir", "potion"), hoard.lying());
        assertEquals(List.of("", "fury", "", ""), hoard.carried(0));
    }

    @Test
    void atTheCapAMonstersDropReplacesTheOldestSuchDrop() {
        hoard.give(0, "potion");
        hoard.drop(0, 0);
        hoard.lay("elixir", 20, 20);
        hoard.lay("fury", 20, 20);
        game.kill(0, "dummy", 30, 30);

        assertEquals(List.of("potion", "fury", "overclock"), hoard.lying());
    }

    @Test
    void aMonstersDropNeverReplacesAPilotsOrAGuaranteedOne() {
        hoard.give(0, "potion", "fury");
        hoard.drop(0, 0);
        hoard.drop(0, 1);
        ground.guarantee(hoard.kind("elixir"), Fixed.of(20), Fixed.of(20), Pilots.NOBODY);
        game.kill(0, "dummy", 30, 30);

        assertEquals(List.of("potion", "fury", "elixir"), hoard.lying());
    }

    @Test
    void guaranteedDropsAppearAboveTheCapAndEvenInAFullTable() {
        IntStream.range(0, 3).forEach(i -> hoard.lay("elixir", 20, 20));
        slayBoss("warden");
        assertEquals(3 + 2 + 3, ground.count());

        IntStream.range(0, 200).forEach(i -> ground.guarantee(hoard.kind("fury"), 0, 0, Pilots.NOBODY));
        slayBoss("weaver");
        assertEquals(2, hoard.lying().stream().filter("weaverSpindle"::equals).count());
    }

    @Test
    void everyBossLeavesEachPilotATrophyThatIsTheirsUntilTheyPutItDown() {
        slayBoss("warden");
        int first = trophyOf(0);
        int second = trophyOf(1);
        hoard.walkTo(1, first);
        assertEquals("wardenHeart", hoard.nameIn(ground, first));

        game.place(1, 10, 10);
        hoard.walkTo(0, first);
        long id = hoard.loot().slots.id[0];
        assertEquals("wardenHeart", hoard.carried(0).get(0));
        assertEquals("wardenHeart", hoard.nameIn(ground, second));

        ground.sweep();
        game.place(0, 10, 10);
        hoard.drop(0, 0);
        game.tick(1);
        assertTrue(hoard.loot().slots.find(id, Loot.SLOTS, 2 * Loot.SLOTS) != Table.NO_ROW);
    }

    @Test
    void aBossThatTheContentGivesNoTrophyLeavesTheOtherOne() {
        slayBoss("dummy");

        assertEquals("tyrantCore", hoard.nameIn(ground, trophyOf(1)));
    }

    @Test
    void whatDiesOverAWallLeavesItsDropAtTheNearestPilotsFeet() {
        game.wall(20, 20, 3, 3);
        game.place(1, 25, 21.5);
        int enemy = game.spawn("dummy", 21.5, 21.5);
        game.world.core().damage.toEnemy(enemy, game.enemies.hp[enemy], 0);
        game.tick(2);

        assertEquals("overclock", hoard.carried(1).get(0));
    }

    @Test
    void aCorpseThatWasRaisedLeavesNothing() {
        int enemy = game.spawn("dummy", 30, 30);
        game.enemies.rises[enemy] = 1;
        game.slay(0, enemy);

        assertEquals(1, game.count(game.world.events().kill));
        assertEquals(List.of(), hoard.lying());
    }

    @Test
    void theStageScalesTheOddsAndTheyNeverPassCertain() {
        assertEquals(0, dropsIn2000Kills(0));
        assertEquals(500, dropsIn2000Kills(1), 60);
        assertEquals(1000, dropsIn2000Kills(2), 70);
        assertEquals(2000, dropsIn2000Kills(100));
    }

    @Test
    void whatLiesOnTheFloorIsLeftBehindAndWhatIsCarriedComesAlong() {
        var party = Expedition.below(1);
        var below = new Hoard(party.game);
        below.give(0, "potion");
        below.lay("elixir", 1, 1);
        party.goTo("practice", 2);

        assertEquals(List.of(), below.lying());
        assertEquals("potion", below.carried(0).get(0));
    }

    @Test
    void contentThatNamesNoSuchItemOrAnItemThatDoesNothingIsRefused() {
        assertTrue(refusal("/otherTrophy", "'potoin'").contains("\"potion\""));
        assertTrue(refusal("/items/potion", "{}").contains("at least one of heal"));
    }

    private static String refusal(String pointer, String value) {
        Content content =
                new Edit(Sandbox.QUIET).set("items.json", pointer, value).content();
        return assertThrows(ContentException.class, () -> Sandbox.simulation(content, 1))
                .getMessage();
    }

    private static int dropsIn2000Kills(int lootFactor) {
        var party = Expedition.below(1);
        party.stage.lootFactor.set(Fixed.of(lootFactor));
        for (int round = 0; round < 20; round++) {
            for (int kill = 0; kill < 100; kill++) {
                int enemy = party.enemies.spawn(0, party.pilots.x[0], party.pilots.y[0], 1);
                party.game.world.core().damage.toEnemy(enemy, 1_000_000, 0);
            }
            party.game.tick(1);
        }
        return party.game.count(party.game.world.loot().events.appeared);
    }

    private void slayBoss(String kind) {
        int boss = game.spawn(kind, 30, 30);
        game.enemies.boss[boss] = 1;
        game.world.core().damage.toEnemy(boss, 100 * game.enemies.hp[boss], 0);
        game.tick(1);
        for (int pilot = 0; pilot < 2; pilot++) {
            while (game.hands.isChoosing(pilot)) {
                game.pick(pilot, game.hands.offer[pilot], 0);
            }
        }
    }

    private int trophyOf(int pilot) {
        return IntStream.range(0, ground.capacity())
                .filter(row -> ground.holds(row) && ground.owner[row] == pilot)
                .findFirst()
                .orElseThrow();
    }
}
