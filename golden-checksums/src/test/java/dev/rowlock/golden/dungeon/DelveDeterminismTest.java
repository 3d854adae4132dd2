package dev.rowlock.golden.dungeon;

import java.util.Set;

class DelveDeterminismTest extends DungeonKit {
    DelveDeterminismTest() {
        super("delve");
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of(
                "arrived",
                "shot",
                "hit",
                "kill",
                "volley",
                "hurt",
                "levelUp",
                "pick",
                "bossSlain",
                "itemTaken",
                "escaped");
    }
}
