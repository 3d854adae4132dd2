package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;

/** Has a bot of each class play Survival, and prints how it fared. The arguments are the runs and the pilots in each. */
public final class ClassBalance {
    private static final int MAX_TICKS = 30 * 3600;

    private ClassBalance() {}

    public static void main(String[] args) {
        for (String id : new Sandbox(0).world.classes().vocations.kinds.ids()) {
            Content content = new Edit(Sandbox.BUILT_IN)
                    .set("classes.json", "/starting", "'" + id + "'")
                    .content();
            report(id, content, Integer.parseInt(args[0]), Integer.parseInt(args[1]));
        }
    }

    private static void report(String id, Content content, int runs, int pilots) {
        var seconds = new ArrayList<Integer>();
        var deeds = new TreeMap<String, Integer>();
        int wins = 0;
        for (int seed = 1; seed <= runs; seed++) {
            var match = new BotMatch(content, seed, pilots);
            Run run = match.world.survival().orElseThrow().run;
            while (!run.isOver() && run.ticks.get() < MAX_TICKS) {
                match.step();
                count(match.world.classes(), match.simulation.events(), deeds);
            }
            seconds.add(run.ticks.get() / 60);
            wins += Math.min(run.bossesSlain.get(), 1);
        }
        seconds.sort(null);
        System.out.printf("%s: %d of %d beat a boss; seconds %s%n  %s%n", id, wins, runs, seconds, deeds);
    }

    /** Adds up the skills used by name, the drinks and the reflections. */
    static void count(Classes classes, Events events, Map<String, Integer> deeds) {
        for (int event = 0; event < events.size(); event++) {
            EventType type = events.type(event);
            if (type == classes.events.used) {
                deeds.merge(classes.skills.ids().get(events.value(event, 2)), 1, Integer::sum);
            } else if (type == classes.events.drank || type == classes.events.reflected) {
                deeds.merge(type.name(), 1, Integer::sum);
            }
        }
    }
}
