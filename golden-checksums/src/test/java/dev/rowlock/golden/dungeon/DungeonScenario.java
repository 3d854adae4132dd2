package dev.rowlock.golden.dungeon;

import dev.rowlock.dungeon.DungeonGame;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.Collections;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * How a golden run of the dungeon is first recorded. Bots play a hurried game for a minute: one of them
 * leaves if there are several, and then the rest stand still, so that even a perfect bot is shot down.
 */
record DungeonScenario(String name, int pilots, long seed) {
    static final DungeonGame GAME = new DungeonGame();

    private static final int LEAVE_TICK = 1_900;
    private static final int SURRENDER_TICK = 2_400;
    private static final int LAST_TICK = 3_600;
    private static final JsonMapper JSON = new JsonMapper();

    void play(RowObserver recorder) {
        MatchConfig config = new MatchConfig()
                .localPilots(Collections.nCopies(pilots, "").toArray(String[]::new))
                .autopilot(true)
                .lastTick(LAST_TICK)
                .observer(recorder);
        try (Match<World> match = Match.solo(GAME, Setup.of(GAME, seed).withContent(hurriedContent()), config)) {
            long nowNanos = playUntil(LEAVE_TICK, match, 0);
            if (pilots > 1) {
                match.issue(match.simulation().matchCommands().leave(pilots - 1));
            }
            nowNanos = playUntil(SURRENDER_TICK, match, nowNanos);
            for (LocalPilot pilot : match.localPilots()) {
                pilot.setAutopilot(false);
                pilot.intent().release();
            }
            playUntil(LAST_TICK, match, nowNanos);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static long playUntil(int tick, Match<World> match, long startNanos) {
        long nowNanos = startNanos;
        while (match.simulation().tick() < tick && !match.isOver()) {
            nowNanos += 1_000_000_000 / GAME.tickRate();
            match.poll(nowNanos);
        }
        return nowNanos;
    }

    /** Brings every wave and both bosses into one minute. */
    static Content hurriedContent() {
        Content content = GAME.content();
        content = with(content, "survival.json", "", "waveSeconds", 4);
        content = with(content, "survival.json", "", "restartSeconds", 1);
        content = with(content, "survival.json", "/bosses", "everySeconds", 18);
        content = with(content, "enemies.json", "/enemies/warden", "health", 1_500);
        return content;
    }

    private static Content with(Content content, String fileName, String ownerPointer, String key, int value) {
        JsonNode file = JSON.readTree(content.toBytes()).get(fileName);
        ((ObjectNode) file.requiredAt(ownerPointer)).put(key, value);
        return content.with(fileName, JSON.writeValueAsBytes(file));
    }
}
