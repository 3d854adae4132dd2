package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemies.json  | /enemies/drone/emitters/0/bulletSpeed | 9.5 | at enemies.drone.emitters[0].bulletSpeed: it must be a number from 0.5 to 9.4, not 9.5.
            enemies.json  | /enemies/drone/emitters | [] | at enemies.drone: an enemy needs 1 to 32 emitters.
            enemies.json  | /enemies/drone/emitters/0/pattern/kind | 'spirl' | at enemies.drone.emitters[0].pattern: there is no kind "spirl"; the nearest is "spiral".
            survival.json | /waves/1/enemies | {'dron': 1} | at waves[1].enemies: there is no enemy "dron"; the nearest is "drone".
            survival.json | /waves/1/enemies | {} | at waves[1]: a wave needs at least one kind of enemy.
            survival.json | /bosses/order | ['warden', 'wever'] | at bosses.order[1]: there is no enemy "wever"; the nearest is "weaver".
            survival.json | /bosses/order | ['dummy'] | at bosses.order[0]: the enemy "dummy" cannot be killed.
            survival.json | /waves/1/enemies | {'dummy': 1} | at waves[1].enemies: the enemy "dummy" cannot be killed.
            survival.json | /bosses/order | [] | at bosses: the order needs at least one boss.
            survival.json | /waves | [] | : there must be 1 to 1000 waves.
            upgrades.json | /upgrades/leech/add | {'leach': 1} | at upgrades.leech.add: there is no choice "leach"; the nearest is "leech".
            upgrades.json | /upgrades/sniper/multiply/damage | 0 | at upgrades.sniper.multiply.damage: it must be a number from 0.01 to 100, not 0.
            upgrades.json | /upgrades/plating/limit | 5 | : at least 3 upgrades must have no limit, so that an offer can always be filled.
            upgrades.json | /upgrades/a b | {'weight': 1, 'botRating': 1} | : the id "a b" must be 1 to 32 of a-z, A-Z and 0-9, a letter first.
            pilot.json    | /experienceForLevels | [5, 5] | : experienceForLevels[1] must be more than the one before.
            """)
    void contentThatBreaksARuleIsRefusedAtLoad(String file, String pointer, String value, String message) {
        Content content = new Edit(Sandbox.BUILT_IN).set(file, pointer, value).content();

        ContentException refusal = assertThrows(ContentException.class, () -> Sandbox.simulation(content, 1));

        assertEquals(file + (message.startsWith(":") ? "" : " ") + message, refusal.getMessage());
    }

    @Test
    void aNewUpgradeNeedsNoJava() {
        String card = "{'weight': 1, 'botRating': 1, 'add': {'shots': 2}, 'multiply': {'damage': 3}}";
        var game = new Sandbox(
                new Edit(Sandbox.QUIET)
                        .set("upgrades.json", "/upgrades/trident", card)
                        .content(),
                1);

        game.give(0, "trident");
        game.fireOnce(0);

        assertEquals(3, game.shots.size());
        assertEquals(189, game.shots.damage[0]);
    }
}
