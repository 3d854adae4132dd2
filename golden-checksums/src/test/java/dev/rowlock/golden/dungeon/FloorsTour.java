package dev.rowlock.golden.dungeon;

import dev.rowlock.dungeon.champion.Packs;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.content.Content;
import java.util.HashSet;
import java.util.Set;

/** Three bots go down through crowded floors. Patches choose the style and the event of each. */
final class FloorsTour {
    private static final int PILOTS = 3;
    private static final String GOBLIN_HEALTH = "/enemies.json/enemies/goblin/health";

    /** Long enough for any affix to act. */
    private static final int TRUCE_TICKS = 200;

    private final Crew crew;
    private final Set<Integer> championsMet = new HashSet<>();

    private FloorsTour(Crew crew) {
        this.crew = crew;
    }

    static void play(RowObserver recorder) {
        Content first = floor("rooms", "lootGoblin").set(GOBLIN_HEALTH, 200).content();
        try (var crew = new Crew(Hurried.setup("delve", 1).withContent(first), PILOTS, recorder)) {
            crew.forEachPilot(crew::autopilot);
            new FloorsTour(crew).descend();
        }
    }

    private void descend() {
        reach("style rooms", "happening lootGoblin", "event goblinSlain");
        crew.patch(floor("caverns", "hauntedAltar").content());
        reach("style caverns", "happening hauntedAltar", "event altarPaid");
        crew.patch(floor("storeys", "bloodMoon").content());
        reach("style storeys", "happening bloodMoon");
        crew.patch(floor("foundry", "lootGoblin").set(GOBLIN_HEALTH, 1_000_000).content());
        reach("style foundry", "event goblinEscaped");
        crew.patch(floor("rooms", "huntersAltar").content());
        reach("happening", "affix", "shrine", "event championFed", "event affixMarked", "event championSlain");
        reach(
                "event chestOpened",
                "enemy mimic",
                "enemy gargoyle",
                "event petAdopted",
                "event gearPacked",
                "event roused");
    }

    private void reach(String... parts) {
        crew.reachBy(this::indulgeChampions, parts);
    }

    /** Bots would kill a champion untouched, so they stand and let each have its turn. */
    private void indulgeChampions() {
        Packs packs = crew.world().campaign().orElseThrow().champions().packs;
        Enemies enemies = crew.world().enemies();
        for (int pack = 0; pack < packs.size(); pack++) {
            int leader = packs.leader(pack);
            if (leader >= 0 && enemies.hp[leader] < enemies.maxHp[leader] && championsMet.add(enemies.id[leader])) {
                crew.forEachPilot(crew::handsOff);
                crew.play(TRUCE_TICKS);
                crew.forEachPilot(crew::autopilot);
                return;
            }
        }
    }

    /** Content under which every new floor has one style and one event. */
    private static Edits floor(String style, String event) {
        return Hurried.crowdedDelve()
                .set("/champions.json/leader/health", 8)
                .set("/pilot.json/health", 30_000)
                .setInEach("/delve.json/styles", "fromDepth", 1000)
                .set("/delve.json/styles/" + style + "/fromDepth", 1)
                .setInEach("/happenings.json/events", "fromDepth", 1000)
                .set("/happenings.json/events/" + event + "/fromDepth", 1);
    }
}
