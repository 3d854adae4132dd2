package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.people.Talks;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A party in the hub with a short story, whose people and quests a test reaches by id. */
final class Tale {
    /** Two chains that use every kind of objective, in the practice dungeon, whose boss is the last. */
    static final Content SHORT = new Edit(Expedition.PRACTICE)
            .set(QuestsSpec.FILE, "/lastBoss", "'warden'")
            .set(QuestsSpec.FILE, "/credits/seconds", "3")
            .set(QuestsSpec.FILE, "/chains", """
                    {'a': {'title': 'First Chain', 'giver': 'marshal', 'quests': [
                       {'id': 'greet', 'title': 'Greet', 'offer': [{'text': 'Go.'}, {'text': 'Now.', 'portal': 'crypt'}],
                        'reminder': {'text': 'Well?'}, 'thanks': [{'text': 'Thanks.'}],
                        'objectives': [{'kind': 'talk', 'person': 'wick', 'scene': [{'text': 'Hello.'}]}],
                        'reward': {'experience': 200, 'item': 'potion'}},
                       {'id': 'fight', 'title': 'Fight', 'offer': [{'text': 'Fight.'}],
                        'reminder': {'text': 'Well?'}, 'thanks': [{'text': 'Thanks.'}],
                        'objectives': [
                          {'kind': 'clear', 'dungeon': 'practice', 'rooms': 2},
                          {'kind': 'slay', 'enemy': 'drone', 'count': 2},
                          {'kind': 'reach', 'dungeon': 'practice', 'floor': 3},
                          {'kind': 'activate', 'dungeon': 'practice', 'relic': 'Lever', 'count': 2}],
                        'reward': {'experience': 0}}]},
                     'b': {'title': 'Second Chain', 'giver': 'bellwright', 'quests': [
                       {'id': 'end', 'title': 'End', 'after': 'fight', 'offer': [{'text': 'End it.'}],
                        'reminder': {'text': 'Well?'}, 'thanks': [{'text': 'Thanks.'}],
                        'objectives': [
                          {'kind': 'reach', 'dungeon': 'practice', 'floor': 2},
                          {'kind': 'slay', 'enemy': 'warden', 'count': 1}],
                        'reward': {'experience': 0, 'gear': 'rare'}}]}}
                    """)
            .content();

    final Expedition trip;
    final Sandbox game;
    final Quests quests;
    final QuestLog log;
    final Talks talks;
    final People people;

    Tale(int pilots) {
        this(SHORT, pilots);
    }

    Tale(Content content, int pilots) {
        trip = new Expedition(content, 1, pilots);
        game = trip.game;
        quests = game.world.campaign().orElseThrow().quests();
        log = quests.log;
        talks = quests.talks;
        people = talks.people;
    }

    int person(String id) {
        return people.cast.ids().indexOf(id);
    }

    int quest(String id) {
        return quests.story.ids().indexOf(id);
    }

    void interact(int pilot) {
        game.send(pilot, quests.interact.newCommand());
    }

    void standBy(int pilot, String id) {
        trip.pilots.place(pilot, people.x[person(id)] + Fixed.ONE, people.y[person(id)]);
    }

    /** Hears someone out, and returns all that was said. */
    List<String> talk(int pilot, String id) {
        var heard = new ArrayList<String>();
        standBy(pilot, id);
        for (interact(pilot); talks.partnerOf(pilot) != People.NOBODY; interact(pilot)) {
            heard.add(talks.line(pilot).text());
        }
        return heard;
    }

    /** Completes the first quest, which ends with taking the second. */
    void takeFight(int pilot) {
        talk(pilot, "marshal");
        talk(pilot, "wick");
        talk(pilot, "marshal");
    }

    int lacking(int pilot, Goal.Kind kind) {
        return quests.story.quest(quest("fight")).goals().stream()
                .filter(goal -> goal.kind() == kind)
                .mapToInt(goal -> log.lacking(pilot, goal))
                .sum();
    }

    /** Goes to a floor on which nothing can hurt the party, and gives the rules time to notice. */
    void visit(String dungeon, int floor) {
        trip.goTo(dungeon, floor);
        Arrays.fill(trip.pilots.graceTicks, Integer.MAX_VALUE);
        game.tick(30);
    }

    void goHome() {
        trip.delve.travel(0, Portals.HOME);
    }

    void standAtWaystone(int pilot) {
        trip.pilots.place(pilot, trip.delve.hub.waystoneX(), trip.delve.hub.waystoneY());
    }

    boolean isAccepted(int pilot, Command command) {
        int refused = game.world.roster().refusedCommands(pilot);
        game.send(pilot, command);
        return game.world.roster().refusedCommands(pilot) == refused;
    }

    void enter(int pilot, Map<String, ?> parts) throws ProfileException {
        Profile profile = Sandbox.GAME.profile(game.world).orElseThrow();
        var document = new ProfileDocument(pilot + 1, 0, false, new LinkedHashMap<>(parts), List.of());
        assertTrue(isAccepted(pilot, profile.entry(profile.read(document, 100).sheet())));
    }

    ProfileDocument saved(int pilot) throws ProfileException {
        Profile profile = Sandbox.GAME.profile(game.world).orElseThrow();
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(pilot, sheet));
        return ProfileDocument.newborn(sheet.characterId()).with(sheet);
    }
}
