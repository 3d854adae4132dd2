package dev.rowlock.dungeon.core;

import dev.rowlock.dungeon.pilot.Pilots;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** The one place where a seat gets a new pilot. */
public final class Enrolment {
    private final Pilots pilots;
    private final List<IntConsumer> outfitters = new ArrayList<>();

    Enrolment(Pilots pilots) {
        this.pilots = pilots;
    }

    /** Has a feature give each new pilot what it starts them with, in place of whatever the seat held. */
    public void onEnrol(IntConsumer outfitter) {
        outfitters.add(outfitter);
    }

    /** Makes a level 1 pilot at full health, where the last one stood. */
    public void enrol(int pilot) {
        int x = pilots.x[pilot];
        int y = pilots.y[pilot];
        pilots.clearRow(pilot);
        pilots.place(pilot, x, y);
        pilots.level[pilot] = 1;
        for (int i = 0; i < outfitters.size(); i++) {
            outfitters.get(i).accept(pilot);
        }
        pilots.stats.derive(pilot);
        pilots.hp[pilot] = pilots.maxHp(pilot);
    }
}
