package dev.rowlock.golden.dungeon;

class SurvivalDeterminismTest extends DungeonKit {
    SurvivalDeterminismTest() {
        super(
                "survival",
                "shot",
                "dash",
                "hit",
                "critical",
                "kill",
                "volley",
                "hurt",
                "down",
                "levelUp",
                "pick",
                "wave",
                "bossArrived",
                "bossSlain",
                "runEnded",
                "runStarted",
                "weaponLevel",
                "droneLaunched");
    }
}
