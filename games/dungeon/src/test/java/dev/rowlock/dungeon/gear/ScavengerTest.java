package dev.rowlock.dungeon.gear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScavengerTest {
    private final Kit kit = new Kit(Expedition.below(1).game);
    private final Sandbox game = kit.game();
    private final Gear gear = kit.gear();
    private final Bot bot = Sandbox.GAME.bot(game.world, 0, 1).orElseThrow();

    @Test
    void aBotFetchesAnUpgradeAndWearsItButSalvagesNothingWhileItHasRoom() {
        kit.pack(0, "cutlass");
        kit.lay("paddedVest", Rarity.COMMON, 1, -2);

        play(3);

        assertEquals(List.of("paddedVest"), kit.kinds(gear.outfit.worn, 0));
        assertEquals(List.of("cutlass"), kit.kinds(gear.backpack, 0));
    }

    @Test
    void withAFullBackpackItDiscardsItsLeastPieceToFetchABetterOne() {
        kit.pack(0, "horizon", Rarity.LEGENDARY, 3);
        kit.fill(0, "cutlass");
        kit.lay("paddedVest", Rarity.COMMON, 1, -2);

        play(4);

        assertEquals(List.of("paddedVest"), kit.kinds(gear.outfit.worn, 0));
        assertEquals("horizon", kit.kinds(gear.backpack, 0).get(0));
        assertEquals(1, game.count(gear.events.salvaged));
    }

    @Test
    void aBackpackFullOfLegendariesIsNotRaidedForLesserThings() {
        while (gear.backpack.hasRoom(0)) {
            kit.pack(0, "cutlass", Rarity.LEGENDARY, 3);
        }
        kit.lay("cutlass", Rarity.RARE, 3, -2);

        play(3);

        assertEquals(0, game.count(gear.events.salvaged));
    }

    @Test
    void aWeaponOnTheQuickbarIsSpared() {
        kit.fill(0, "cutlass");
        game.send(0, gear.point.of(gear.point.newCommand(), 0, 0));
        kit.lay("paddedVest", Rarity.COMMON, 1, -2);

        play(3);

        assertEquals(1, game.count(gear.events.salvaged));
        assertEquals(0, gear.quickbar.placeOf(0, 0));
    }

    @Test
    void botsWhoSetOutWithFullBackpacksAndFindGearAtEveryKillStillSlayTheBoss() {
        Content rich = new Edit(Sandbox.BUILT_IN)
                .set("gear.json", "/dropChance", "1")
                .set("enemies.json", "/enemies/warden/health", "600")
                .set("delve.json", "/floors/rooms", "6")
                .content();
        var match = new BotMatch(
                Setup.of(Sandbox.GAME, 1).withOption("mode", "delve").withContent(rich), 2, 12);
        Campaign campaign = match.world.campaign().orElseThrow();
        Pack backpack = campaign.gear().backpack;
        for (int row = 0; row < 2 * backpack.places(); row++) {
            match.world.loot().items.create(new Hoard(game).kind("cutlass"), backpack, row);
            backpack.level[row] = 1;
        }

        while (!campaign.delve().journey.isBossDead()) {
            assertTrue(match.world.tick() < 10 * 60 * Ticks.PER_SECOND, "The bots jammed");
            match.step();
        }

        assertTrue(campaign.gear().outfit.worn.count(0) >= 3
                && campaign.gear().outfit.worn.count(1) >= 3);
    }

    private void play(int seconds) {
        for (int tick = 0; tick < seconds * Ticks.PER_SECOND; tick++) {
            bot.think(game.intent(0));
            game.tick(1);
        }
    }
}
