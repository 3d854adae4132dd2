package dev.rowlock.golden.dungeon;

import java.util.Set;

class SurvivalDeterminismTest extends DungeonKit {
    SurvivalDeterminismTest() {
        super("survival");
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of(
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
