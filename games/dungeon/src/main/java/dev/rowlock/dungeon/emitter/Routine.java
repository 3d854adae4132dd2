package dev.rowlock.dungeon.emitter;

import dev.rowlock.dungeon.measure.Ticks;
import java.util.List;

/** Emitters used in turn, over and over. Which one fires, and when, follows from the volley number alone. */
public final class Routine {
    /** The most emitters in one. */
    private static final int MAX_EMITTERS = 32;

    private final List<Emitter> emitters;
    private final int volleys;
    private final int reach;

    /** With no emitters it has no volleys to ask about. */
    public Routine(List<Emitter> emitters) {
        this.emitters = List.copyOf(emitters);
        volleys = emitters.stream().mapToInt(Emitter::volleys).sum();
        reach = emitters.stream().mapToInt(Emitter::range).max().orElse(0);
    }

    /** Refuses a list that no hostile could fire, since touch does no harm. */
    public static void requireUsable(List<Emitter> emitters) {
        if (emitters.isEmpty() || emitters.size() > MAX_EMITTERS) {
            throw new IllegalArgumentException("an enemy needs 1 to " + MAX_EMITTERS + " emitters");
        }
    }

    /** In the order that they fire. */
    public List<Emitter> emitters() {
        return emitters;
    }

    /** The longest of their ranges. */
    public int reach() {
        return reach;
    }

    /** The emitter that fires a volley. */
    public Emitter emitterOf(int volley) {
        int place = Math.floorMod(volley, volleys);
        int emitter = 0;
        for (; place >= emitters.get(emitter).volleys(); emitter++) {
            place -= emitters.get(emitter).volleys();
        }
        return emitters.get(emitter);
    }

    /** Whether a volley is the first of its emitter's burst. */
    public boolean opensBurst(int volley) {
        int place = Math.floorMod(volley, volleys);
        for (int emitter = 0; place > 0; emitter++) {
            place -= emitters.get(emitter).volleys();
        }
        return place == 0;
    }

    /** The wait between a volley and the next. */
    public int ticksAfter(int volley) {
        Emitter emitter = emitterOf(volley);
        return Ticks.of(opensBurst(volley + 1) ? emitter.restSeconds() : emitter.intervalSeconds());
    }
}
