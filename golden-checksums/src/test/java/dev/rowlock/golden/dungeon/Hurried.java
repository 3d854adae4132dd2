package dev.rowlock.golden.dungeon;

import dev.rowlock.dungeon.DungeonGame;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The dungeon's content, changed so that a little play reaches the late game. */
final class Hurried {
    /** The first quest earns a card to spend in the hub. The second is never done. */
    private static final String DESCENT = """
            {'down': {'title': 'Down', 'giver': 'wick', 'quests': [
              {'id': 'greet', 'title': 'Greet', 'offer': [{'text': 'Go.'}], 'reminder': {'text': 'Well?'},
               'thanks': [{'text': 'Thanks.'}], 'reward': {'experience': 200},
               'objectives': [{'kind': 'talk', 'person': 'marshal', 'scene': [{'text': 'Hello.'}]}]},
              {'id': 'down', 'title': 'Down', 'offer': [{'text': 'Go.'}], 'reminder': {'text': 'Well?'},
               'thanks': [{'text': 'Thanks.'}], 'reward': {'experience': 0},
               'objectives': [{'kind': 'reach', 'dungeon': 'bastion', 'floor': 50}]}]}}
            """;

    static final DungeonGame GAME = new DungeonGame();

    /** Bots dodge nearly everything, so they are slowed or widened until they are hit. */
    private static final Map<String, Content> CONTENT_BY_MODE = Map.of(
            "survival",
            withBossHealth(new Edits(GAME.content()), 600)
                    .set("/survival.json/waveSeconds", 4)
                    .set("/survival.json/restartSeconds", 1)
                    .set("/survival.json/damageGrowthPerWave", 1.6)
                    .set("/survival.json/healthGrowthPerWave", 1.4)
                    .set("/survival.json/bosses/everySeconds", 10)
                    .set("/pilot.json/speed", 2)
                    .set("/pilot.json/dash/cooldownSeconds", 20)
                    .content(),
            "arena",
            new Edits(GAME.content())
                    .set("/arena.json/fragsToWin", 1)
                    .set("/arena.json/countdownSeconds", 1)
                    .set("/arena.json/resultsSeconds", 1)
                    .content(),
            "delve",
            crowdedDelve()
                    .set("/pilot.json/hitRadius", 1)
                    .set("/pilot.json/health", 10_000)
                    .set("/champions.json/leader/health", 12)
                    .set("/pilot.json/dash/cooldownSeconds", 20)
                    .content());

    private Hurried() {}

    static Setup setup(String mode, long seed) {
        return Setup.of(GAME, seed).withOption("mode", mode).withContent(content(mode));
    }

    static Content content(String mode) {
        return CONTENT_BY_MODE.get(mode);
    }

    /** Fast pilots on small floors with frail bosses, and no waiting about. */
    static Edits delve() {
        return withBossHealth(new Edits(GAME.content()), 600)
                .set("/delve.json/floors/rooms", 5)
                .set("/delve.json/floors/roomsPerDepth", 0)
                .set("/delve.json/floors/minRoomSide", 12)
                .set("/delve.json/floors/maxRoomSide", 14)
                .set("/delve.json/garrison/maxEnemies", 6)
                .set("/pilot.json/speed", 9)
                .set("/delve.json/party/gatherSeconds", 0.2)
                .set("/delve.json/party/returnSeconds", 1);
    }

    /** The same with every kind of denizen on every floor, and a story that keeps bots going down. */
    static Edits crowdedDelve() {
        return delve().set("/quests.json/chains", DESCENT)
                .set("/champions.json/fromDepth", 1)
                .set("/champions.json/chance", 1)
                .set("/champions.json/secondAffixDepth", 1)
                .set("/champions.json/thirdAffixDepth", 1)
                .set("/champions.json/minions", 2)
                .set("/happenings.json/quietWeight", 0)
                .set("/happenings.json/shrines/chance", 0.6)
                .set("/happenings.json/events/lootGoblin/event/fleeSeconds", 5)
                .set("/happenings.json/events/hauntedAltar/event/waves", 2)
                .set("/happenings.json/events/huntersAltar/event/waves", 1)
                .set("/ambushers.json/chests/chance", 1)
                .set("/ambushers.json/mimics/oneChestIn", 2)
                .set("/ambushers.json/gargoyles/fromDepth", 1)
                .set("/ambushers.json/gargoyles/chance", 0.5)
                .set("/pets.json/oneKillIn", 6);
    }

    /** Makes any enemy's bullet the end of most pilots. */
    static Content deadly(Content content) {
        return new Edits(content)
                .setThroughout("enemies.json", "damage", 100_000)
                .content();
    }

    static Edits withBossHealth(Edits edits, int health) {
        for (JsonNode dungeon : edits.at("/delve.json/dungeons")) {
            edits.set("/enemies.json/enemies/" + dungeon.get("boss").asString() + "/health", health);
        }
        return edits;
    }
}
