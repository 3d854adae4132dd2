package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Quickbar;
import dev.rowlock.dungeon.hub.Hub;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Two characters enter, use the hub, and play a short story to its credits. On one more trip, one of them dies. */
final class StoryTour {
    /** All five kinds of objective, and each kind of reward. */
    private static final String STORY = """
            {'short': {'title': 'Short', 'giver': 'marshal', 'quests': [
              {'id': 'greet', 'title': 'Greet', 'offer': [{'text': 'Go.'}, {'text': 'Now.', 'portal': 'bastion'}],
               'reminder': {'text': 'Well?'}, 'thanks': [{'text': 'Thanks.'}],
               'objectives': [{'kind': 'talk', 'person': 'wick', 'scene': [{'text': 'Hello.'}]}],
               'reward': {'experience': 200, 'item': 'potion'}},
              {'id': 'fight', 'title': 'Fight', 'offer': [{'text': 'Fight.'}],
               'reminder': {'text': 'Well?'}, 'thanks': [{'text': 'Thanks.'}],
               'objectives': [
                 {'kind': 'clear', 'dungeon': 'bastion', 'rooms': 2},
                 {'kind': 'slay', 'enemy': 'warden', 'count': 1},
                 {'kind': 'reach', 'dungeon': 'bastion', 'floor': 2},
                 {'kind': 'activate', 'dungeon': 'bastion', 'relic': 'Lever', 'count': 1}],
               'reward': {'experience': 0, 'gear': 'rare'}}]}}
            """;

    private static final Map<String, Object> VETERAN = Map.of(
            "bestDepth", 30L,
            "backpack",
                    List.of(
                            piece(1, "longRail", "rare", "keen", "deep"),
                            piece(2, "flightCap", "magic", "sturdy"),
                            piece(3, "eventHorizon", "legendary", "cruel", "nimble", "thirsty"),
                            piece(4, "scattergun", "common"),
                            piece(5, "flightCap", "common"),
                            piece(6, "flightCap", "common"),
                            piece(7, "flightCap", "common")),
            "slots", List.of(Map.of("id", "%016x".formatted(8), "kind", "fury")),
            "pets", List.of("drone"));

    private final Crew crew;

    private StoryTour(Crew crew) {
        this.crew = crew;
    }

    static void play(RowObserver recorder) {
        Content content = Hurried.delve()
                .set("/quests.json/chains", STORY)
                .set("/quests.json/lastBoss", "'warden'")
                .set("/quests.json/credits/seconds", 3)
                .set("/delve.json/party/idleSeconds", 2)
                .set("/pilot.json/health", 30_000)
                .content();
        try (var crew = new Crew(Hurried.setup("delve", 2).withContent(content), 2, recorder)) {
            var tour = new StoryTour(crew);
            tour.enter(0, 1, Map.of());
            tour.enter(0, 2, VETERAN);
            tour.enter(1, 3, Map.of());
            tour.sortGear();
            tour.visitStations();
            tour.finishTheStory();
            tour.comeToGrief();
        }
    }

    private void enter(int pilot, int character, Map<String, Object> parts) {
        Profile profile = GAME.profile(crew.world()).orElseThrow();
        var document = new ProfileDocument(character, 0, false, new LinkedHashMap<>(parts), List.of());
        try {
            crew.send(pilot, profile.entry(profile.read(document, character).sheet()));
        } catch (ProfileException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    private void sortGear() {
        Gear gear = campaign().gear();
        IntStream.range(0, 3).forEach(place -> handle(gear.equip, place));
        handle(gear.drop, 4);
        handle(gear.salvage, 5);
        crew.send(0, gear.point.of(gear.point.newCommand(), 0, 3));
        crew.press(0, gear.quickbar.press, 0);
        crew.send(0, gear.salvage.junk.newCommand());
        crew.send(0, gear.point.of(gear.point.newCommand(), 0, Quickbar.NONE));
        crew.forEachPilot(pilot -> crew.send(pilot, gear.aids.choose.of(gear.aids.choose.newCommand(), true, true)));
        var follow = campaign().pets().follow;
        crew.send(
                0,
                follow.newCommand()
                        .set(follow.kind, crew.world().enemies().kinds.ids().indexOf("drone")));
    }

    private void visitStations() {
        Gear gear = campaign().gear();
        Loot loot = crew.world().loot();
        Hub hub = campaign().delve().hub;
        var choose = crew.world().arsenal().choose;
        walkTo(Station.ARMOURY);
        crew.send(0, choose.fill(choose.newCommand(), Mount.SECOND_WEAPON, Armoury.NONE));
        handle(gear.unequip, 0);
        walkTo(Station.STASH);
        for (ItemCommand command : List.of(loot.store, loot.fetch, gear.store, gear.fetch)) {
            handle(
                    command,
                    IntStream.iterate(0, place -> place + 1)
                            .filter(place -> command.isPossible(0, place))
                            .findFirst()
                            .orElseThrow());
        }
        crew.walk(0, hub.startX(), hub.startY());
        crew.steer(0, intent -> {
            var enemies = crew.world().enemies();
            var pilots = crew.world().pilots();
            int heading = Fixed.atan2(enemies.y[0] - pilots.y[0], enemies.x[0] - pilots.x[0]);
            intent.set(crew.world().controls().aim, heading);
            intent.set(crew.world().controls().moveX, Fixed.cos(heading));
            intent.set(crew.world().controls().moveY, Fixed.sin(heading));
            intent.set(crew.world().controls().fire, true);
        });
        crew.reach("event hit");
    }

    private void finishTheStory() {
        Quests quests = campaign().quests();
        crew.forEachPilot(crew::autopilot);
        crew.reach("event waypointFound", "event relicActivated");
        crew.playUntil("the credits", () -> quests.finale.isRolling(0));
        crew.playUntil("the story's end", () -> quests.log.isComplete(0, quests.story.size() - 1));
    }

    /** The party goes back down by the waypoint. One pilot leaves and returns, one comes late, and one is left to die. */
    private void comeToGrief() {
        Delve delve = campaign().delve();
        var aim = campaign().quests().waypoints.aim;
        crew.handsOff(1);
        crew.walk(0, delve.hub.startX(), delve.hub.startY());
        crew.walk(0, delve.hub.waystoneX(), delve.hub.waystoneY());
        crew.send(
                0,
                aim.newCommand()
                        .set(aim.dungeon, delve.dungeons.ids().indexOf("bastion"))
                        .set(aim.floor, 2));
        crew.send(0, delve.chooseDifficulty.newCommand().set(delve.chooseDifficulty.difficulty, 1));
        crew.patch(new Edits(Hurried.deadly(crew.simulation.content()))
                .setInEach("/delve.json/dungeons", "healthFactor", 100)
                .content());
        crew.forEachPilot(crew::autopilot);
        crew.playUntil("a floor", () -> !crew.world().stage().isHub());

        crew.issue(crew.simulation.matchCommands().leave(1));
        crew.reach("event escaped");
        crew.join(1);
        crew.reach("event droppedIn");
        crew.playUntil("an enemy's fire", () -> crew.world().foes().bullets.size() > 0);
        crew.forEachPilot(crew::handsOff);
        crew.reach("event down");
        crew.playUntil("the way home", () -> crew.world().stage().isHub());
    }

    private void walkTo(Station station) {
        Stations stations = crew.world().core().stations;
        crew.walk(0, stations.x(station), stations.y(station));
    }

    private void handle(ItemCommand command, int place) {
        crew.send(0, command.of(command.newCommand(), 0, place));
    }

    private Campaign campaign() {
        return crew.world().campaign().orElseThrow();
    }

    static Map<String, Object> piece(long id, String kind, String rarity, String... affixes) {
        var piece = new LinkedHashMap<String, Object>(Map.of(
                "id", "%016x".formatted(id), "kind", kind, "rarity", rarity, "level", 30L, "rolls", id * 30_000_001));
        for (int i = 0; i < affixes.length; i++) {
            piece.put("affix" + (i + 1), affixes[i]);
        }
        return piece;
    }
}
