package dev.rowlock.golden.dungeon;

class ArenaDeterminismTest extends DungeonKit {
    ArenaDeterminismTest() {
        super("arena", "roundStarted", "spawned", "shot", "hit", "hurt", "down", "frag", "itemTaken", "roundWon");
    }
}
