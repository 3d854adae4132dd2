package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutTest {
    private static final Armoury ARMOURY = new Armoury(Sandbox.BUILT_IN);
    private static final int NONE = Armoury.NONE;

    private final Gallery gallery = new Gallery(new Sandbox(1));

    @ParameterizedTest
    @CsvSource({
        "pulse, shotgun, ,          ,      ,          0,   NONE",
        "pulse, ,        drum,      ,      gunslinger, 0,  NONE",
        "orb,   rail,    ram,       scope, daredevil, 100, NONE",
        ",      pulse,   ,          ,      ,          0,   UNARMED",
        "pulse, pulse,   ,          ,      ,          0,   DUPLICATE",
        "orb,   pulse,   venomTips, ,      ,          100, MISFIT",
        "pulse, ,        ,          drum,  ,          100, MISFIT",
        "pulse, orb,     ,          ,      ,          0,   LOCKED",
        "pulse, shotgun, ,          ram,   ,          0,   LOCKED",
        "pulse, shotgun, ,          ,      daredevil, 0,   LOCKED"
    })
    void aLoadoutIsValidatedAgainstTheContentAndTheUnlocks(
            String first, String second, String firstMod, String secondMod, String perk, int renown, Fault fault) {
        assertEquals(
                fault,
                ARMOURY.faultOf(
                        number(ARMOURY.weapons, first),
                        number(ARMOURY.weapons, second),
                        number(ARMOURY.mods, firstMod),
                        number(ARMOURY.mods, secondMod),
                        number(ARMOURY.perks, perk),
                        renown));
    }

    @Test
    void aNumberThatTheContentLacksIsRefused() {
        assertEquals(Fault.UNKNOWN, ARMOURY.faultOf(0, -2, NONE, NONE, NONE, 100));
        assertFalse(gallery.choose(Mount.PERK, ARMOURY.perks.size()));
    }

    @Test
    void aModAltersItsOwnWeaponAndAPerkBoth() {
        int magazine = gallery.guns.magazine(0);
        int otherMagazine = gallery.guns.magazine(1);
        int otherReload = gallery.guns.reloadTicks(1);
        assertTrue(gallery.choose(Mount.FIRST_MOD, number(ARMOURY.mods, "drum")));
        assertTrue(gallery.choose(Mount.PERK, number(ARMOURY.perks, "gunslinger")));
        assertEquals(2 * magazine, gallery.guns.rounds[0]);
        assertEquals(otherMagazine, gallery.guns.rounds[1]);
        assertEquals(otherReload / 1.5, gallery.guns.reloadTicks(1), 1);
    }

    @Test
    void aNewWeaponShedsAModThatDoesNotFitIt() {
        assertTrue(gallery.choose(Mount.FIRST_MOD, number(ARMOURY.mods, "scope")));
        assertTrue(gallery.choose(Mount.FIRST_WEAPON, gallery.number("orb")));
        assertEquals(NONE, gallery.guns.mod[0]);
    }

    @Test
    void emptyingTheSlotInHandDrawsTheFirst() {
        gallery.press(gallery.arsenal.controls.draw, 1);
        assertTrue(gallery.choose(Mount.SECOND_WEAPON, NONE));
        assertEquals(0, gallery.guns.inHand(0));
    }

    @Test
    void takingAPerkOffAndOnDoesNotHeal() {
        gallery.game.hurt(0, 500);
        assertTrue(gallery.choose(Mount.PERK, number(ARMOURY.perks, "juggernaut")));
        assertEquals(500, gallery.game.pilots.hp[0]);
    }

    @Test
    void aNormalisedRunRefusesModsAndPerksAndIgnoresThoseBrought() {
        World world = new BotMatch(Setup.of(Sandbox.GAME, 1).withOption("loadouts", "normalised"), 1, 0).world;
        Arsenal arsenal = world.arsenal();
        assertEquals(Fault.NORMALISED, arsenal.quartermaster.faultOf(0, Mount.PERK, 0));
        assertEquals(Fault.NONE, arsenal.quartermaster.faultOf(0, Mount.FIRST_WEAPON, gallery.number("orb")));
        arsenal.loadouts.firstMod[0] = number(ARMOURY.mods, "drum");
        arsenal.loadouts.perk[0] = number(ARMOURY.perks, "juggernaut");
        arsenal.refresh(0);
        assertEquals(gallery.guns.magazine(0), arsenal.guns.magazine(0));
        assertEquals(gallery.game.pilots.maxHp(0), world.pilots().maxHp(0));
    }

    @Test
    void inSurvivalALoadoutChangesAtTheStartOrWithACardAndLastsIntoTheNextRun() {
        Sandbox game = gallery.game;
        assertTrue(gallery.choose(Mount.FIRST_WEAPON, gallery.number("orb")));
        game.tick(ARMOURY.spec.refitSeconds() * Ticks.PER_SECOND);
        assertFalse(gallery.choose(Mount.FIRST_WEAPON, gallery.number("rail")));
        game.pilots.level[0] = 2;
        game.tick(1);
        assertTrue(gallery.choose(Mount.FIRST_WEAPON, gallery.number("rail")));
        game.world.core().enrolment.enrol(0);
        assertEquals(gallery.number("rail"), gallery.guns.weapon[0]);
    }

    @Test
    void inDelveALoadoutChangesOnlyAtTheArmouryAndOnlyToWhatIsUnlocked() {
        var hub = new Gallery(Sandbox.delve(Sandbox.BUILT_IN, 1, 1));
        int rail = hub.number("rail");
        standAt(hub.game, Station.ARMOURY);
        assertFalse(hub.choose(Mount.SECOND_WEAPON, rail));
        hub.arsenal.loadouts.renown[0] = ARMOURY.renownForWeapon(rail);
        standAt(hub.game, Station.KEEPER);
        assertFalse(hub.choose(Mount.SECOND_WEAPON, rail));
        standAt(hub.game, Station.ARMOURY);
        assertTrue(hub.choose(Mount.SECOND_WEAPON, rail));
    }

    @Test
    void inDelveLevelsAndBossesEarnRenownAndCardsAreSpentOnlyAtTheKeeper() {
        Sandbox game = Sandbox.delve(Sandbox.BUILT_IN, 1, 1);
        standAt(game, Station.ARMOURY);
        game.pilots.experience[0] = game.pilots.spec.experienceForLevels().get(1);
        int boss = game.spawn("drone", Sandbox.tiles(game.pilots.x[0]), Sandbox.tiles(game.pilots.y[0]));
        game.enemies.boss[boss] = 1;
        game.slay(0, boss);
        assertEquals(2 + 3, game.world.arsenal().loadouts.renown[0]);
        assertFalse(game.simulation.isHolding());
        game.pick(0, game.hands.offer[0], 0);
        assertEquals(2, game.hands.picksOwed(0));
        standAt(game, Station.KEEPER);
        game.pick(0, game.hands.offer[0], 0);
        assertEquals(1, game.hands.picksOwed(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /starter/second | 'pulse' | starter: the two weapons must differ.
            /mods/scope/fits | ['rial'] | mods.scope.fits[0]: there is no weapon "rial"; the nearest is "rail".
            /mods/drum/effect | {'add': {'health': 1}} | mods.drum: the effect alters one weapon, so it cannot change the pilot's health.
            /crystals/thresholds | [5, 5] | crystals: thresholds must list 1 to 16 numbers, each more than the one before.
            /weapons/rail/ammunition/restockSeconds | 0 | weapons.rail.ammunition.restockSeconds: it must be a number from 0.02 to 10, not 0.
            """)
    void contentThatBreaksARuleIsRefused(String pointer, String value, String message) {
        Content content = Gallery.with(pointer, value);
        assertEquals(
                "weapons.json at " + message,
                assertThrows(ContentException.class, () -> new Armoury(content)).getMessage());
    }

    private static void standAt(Sandbox game, Station station) {
        Stations stations = game.world.core().stations;
        game.place(0, Sandbox.tiles(stations.x(station)), Sandbox.tiles(stations.y(station)));
    }

    private static int number(Catalog<?> catalog, @Nullable String id) {
        return id == null ? NONE : catalog.resolve("test", "", id);
    }
}
