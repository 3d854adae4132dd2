package dev.rowlock.golden.dungeon;

class DelveDeterminismTest extends DungeonKit {
    DelveDeterminismTest() {
        super(
                "delve",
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
