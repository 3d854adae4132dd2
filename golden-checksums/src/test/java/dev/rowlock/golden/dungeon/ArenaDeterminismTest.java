package dev.rowlock.golden.dungeon;

import java.util.Set;

class ArenaDeterminismTest extends DungeonKit {
    ArenaDeterminismTest() {
        super("arena");
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of("roundStarted", "spawned", "shot", "hit", "hurt", "down", "frag", "itemTaken", "roundWon");
    }
}
