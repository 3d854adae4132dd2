package dev.rowlock.dungeon.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClassTest {
    private final Drill drill = new Drill();
    private final Sandbox game = drill.game;
    private final Classes classes = drill.classes;

    @Test
    void thereAreThreeClassesWithFourSkillsEachThatNoOtherHas() {
        assertEquals(3, classes.vocations.kinds.size());
        assertEquals(
                12,
                IntStream.range(0, 12)
                        .map(i -> classes.vocations.skillOf(i / 4, i % 4))
                        .distinct()
                        .count());
    }

    @Test
    void theStartingClassLeavesEveryStatAsItIs() {
        for (Stat stat : Stat.values()) {
            assertEquals(0, classes.vocations.added(0, stat));
            assertEquals(Fixed.ONE, classes.vocations.factor(0, stat));
        }
    }

    @Test
    void aClassIsChosenInARunsFirstSecondsAndKeptForTheNextRun() {
        drill.choose("paladin");
        game.tick(20 * 60);
        drill.choose("arcanist");
        game.world.core().enrolment.enrol(0);

        assertEquals("paladin", drill.className());
        assertEquals(1150, game.pilots.hp[0]);
    }

    @Test
    void inDelveAClassIsChosenOnlyAtTheHangar() {
        var hub = new Drill(Sandbox.delve(Expedition.DESERTED, 1, 1));
        hub.choose("arcanist");
        assertEquals("ranger", hub.className());

        new Hoard(hub.game).standAt(Station.HANGAR, 0);
        hub.choose("arcanist");
        assertEquals("arcanist", hub.className());
    }

    @Test
    void aCharacterKeepsItsClass() throws ProfileException {
        var hub = new Drill(Sandbox.delve(Expedition.DESERTED, 1, 1));
        Profile profile = Sandbox.GAME.profile(hub.game.world).orElseThrow();
        var brought = new ProfileDocument(1, 0, false, Map.of(Classes.SAVED_AS, "paladin"), List.of());
        hub.game.send(0, profile.entry(profile.read(brought, 100).sheet()));
        assertEquals(1150, hub.pilots.hp[0]);

        new Hoard(hub.game).standAt(Station.HANGAR, 0);
        hub.choose("arcanist");
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(0, sheet));
        assertEquals("arcanist", brought.with(sheet).parts().get(Classes.SAVED_AS));
    }

    @Test
    void changingClassRestoresNoHealthNoEnergyAndNoCooldown() {
        game.hurt(0, 500);
        drill.press(1);
        drill.choose("paladin");
        drill.choose("ranger");

        assertEquals(500, game.pilots.hp[0]);
        assertEquals(55, drill.energy());
        assertEquals(Refusal.TOO_SOON, classes.refusal(0, 1));
    }

    @Test
    void aSkillCostsEnergyWhichReturnsAndCannotBeUsedAgainUntilItsCooldownEnds() {
        drill.press(0);
        assertEquals(80, drill.energy());

        assertEquals(179, game.tickUntil(() -> classes.refusal(0, 0) == null));
        assertEquals(94, drill.energy());
        game.tick(120);
        assertEquals(100, drill.energy());
    }

    @Test
    void aRefusedSkillSaysWhyCostsNothingAndIsCounted() {
        drill.press(1);
        drill.press(3);
        int energy = drill.energy();

        assertRefused(1, Refusal.TOO_SOON);
        assertRefused(2, Refusal.EMPTY);
        assertRefused(SkillSlots.GRANTED, Refusal.BAD_SLOT);
        game.pilots.conditions.silencedTicks[0] = 9;
        assertRefused(0, Refusal.SILENCED);
        game.pilots.conditions.stunnedTicks[0] = 9;
        assertRefused(0, Refusal.STUNNED);
        game.pilots.hp[0] = 0;
        assertRefused(0, Refusal.DEAD);

        assertEquals(energy, drill.energy());
        assertEquals(6, drill.refusals());
        assertEquals(2, game.count(classes.events.used));
    }

    @Test
    void refusedItemsDronesAndDrinksAreCountedToo() {
        game.pilots.conditions.silencedTicks[0] = 9;
        game.intent(0).press(game.world.drones().launch);
        game.intent(0).press(game.world.loot().use, 0);
        drill.drink();

        assertEquals(3, drill.refusals());
        assertEquals(Refusal.SILENCED, drill.reason(game.world.drones().events.balked));
    }

    @Test
    void gearGrantsAFifthSkillForAsLongAsItIsWorn() {
        int[] worn = {classes.skills.ids().indexOf("bladeRing")};
        classes.grantedBy(pilot -> worn[0]);
        drill.press(SkillSlots.GRANTED);
        assertEquals(9, game.shots.size());

        worn[0] = classes.skills.ids().indexOf("singularity");
        assertEquals(Refusal.TOO_SOON, classes.refusal(0, SkillSlots.GRANTED));
        worn[0] = Classes.NO_SKILL;
        assertEquals(Refusal.BAD_SLOT, classes.refusal(0, SkillSlots.GRANTED));
    }

    @Test
    void contentThatCouldNotWorkIsRefusedWithItsPlace() {
        assertBadContent("/skills/knifeFan/volley/weapon", "'rail'", "skills.knifeFan.volley.weapon");
        assertBadContent("/flask/item", "'ironBand'", "flask.item: ironBand is gear");
        assertBadContent("/skills/rally/item/id", "'ironBand'", "skills.rally.item.id: ironBand is gear");
        assertBadContent("/skills/rally/energy", "101", "rally costs more energy");
        assertBadContent("/skills/idle", "{'energy': 1, 'cooldownSeconds': 1}", "at least one of");
        assertBadContent("/classes/ranger/skills", "['snare', 'rally', 'charge', 'nap']", "classes.ranger.skills[3]");
    }

    private void assertRefused(int slot, Refusal reason) {
        drill.press(slot);
        assertEquals(reason, drill.reason(classes.events.skillRefused));
    }

    private static void assertBadContent(String pointer, String value, String words) {
        Content content =
                new Edit(Sandbox.QUIET).set("classes.json", pointer, value).content();
        String message = assertThrows(ContentException.class, () -> Sandbox.simulation(content, 1))
                .getMessage();
        assertTrue(String.valueOf(message).contains(words), message);
    }
}
