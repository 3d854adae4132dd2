package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Pilots;

/** Pays for a quest. Things are laid at the pilot's feet as their own, so that a full pack loses nothing. */
record Rewards(Pilots pilots, Loot loot, Gear gear) {
    void pay(int pilot, Quest quest) {
        QuestsSpec.Reward reward = quest.spec().reward();
        pilots.experience[pilot] =
                (int) Math.min((long) pilots.experience[pilot] + reward.experience(), Integer.MAX_VALUE);
        if (quest.item() != Quest.NONE) {
            loot.ground.guarantee(quest.item(), pilots.x[pilot], pilots.y[pilot], pilot);
        }
        if (reward.gear().isPresent()) {
            gear.drop(reward.gear().get(), pilots.x[pilot], pilots.y[pilot], pilot);
        }
    }
}
