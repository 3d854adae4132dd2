package dev.rowlock.dungeon.world;

import dev.rowlock.dungeon.ambush.Ambushers;
import dev.rowlock.dungeon.champion.Champions;
import dev.rowlock.dungeon.character.Characters;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.happening.Happenings;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.quest.Quests;

/** The features that only Delve has. */
public record Campaign(
        Delve delve,
        Gear gear,
        Champions champions,
        Pets pets,
        Happenings happenings,
        Ambushers ambushers,
        Quests quests,
        Characters characters) {}
