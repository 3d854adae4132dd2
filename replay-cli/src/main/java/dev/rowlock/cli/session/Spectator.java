package dev.rowlock.cli.session;

import dev.rowlock.sim.Roster;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;

/** Someone who flies no pilot. Their view follows one who is present, and moves on when that one goes away. */
final class Spectator {
    private static final int NOBODY = -1;

    private final Simulation<?> simulation;
    private final Picture picture;
    private final News news;
    private int followed = NOBODY;

    Spectator(Simulation<?> simulation, Picture picture, News news) {
        this.simulation = simulation;
        this.picture = picture;
        this.news = news;
    }

    void keepUp() {
        if (followed == NOBODY || !simulation.roster().isPresent(followed)) {
            followNext();
        }
    }

    void followNext() {
        Roster roster = simulation.roster();
        for (int step = 1; step <= Row.MAX_PILOTS; step++) {
            int seat = (followed + step) % Row.MAX_PILOTS;
            if (roster.isPresent(seat)) {
                followed = seat;
                picture.director.follow(seat);
                news.tell("Watching " + roster.name(seat) + ". Press right for the next pilot.");
                return;
            }
        }
    }
}
