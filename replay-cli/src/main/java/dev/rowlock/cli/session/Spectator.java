package dev.rowlock.cli.session;

import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Director;

/** Someone who flies no pilot. Their view follows one who is present, and moves on when that one goes away. */
final class Spectator {
    private static final int NOBODY = -1;

    private final Roster roster;
    private final Director director;
    private final News news;
    private int followed = NOBODY;

    Spectator(Roster roster, Director director, News news) {
        this.roster = roster;
        this.director = director;
        this.news = news;
    }

    void keepUp() {
        if (followed == NOBODY || !roster.isPresent(followed)) {
            followNext();
        }
    }

    void followNext() {
        for (int step = 1; step <= Row.MAX_PILOTS; step++) {
            int seat = (followed + step) % Row.MAX_PILOTS;
            if (roster.isPresent(seat)) {
                followed = seat;
                director.follow(seat);
                news.tell("Watching " + roster.name(seat) + ". Press right for the next pilot.");
                return;
            }
        }
    }
}
