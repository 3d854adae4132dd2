package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import java.util.List;

/** What there is to activate on the floor: for each goal, as many as the pilot who lacks most still needs. */
public final class Relics extends DenseTable {
    /** How near a pilot must stand to use one, in tiles. */
    public static final int REACH = Fixed.of(2);

    private static final int CAPACITY = 32;

    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** The room that it stands in, and the number of the goal that it serves. */
    public final int[] room = integer("room"), goal = integer("goal");

    private final int[] used = integer("used");
    private final Core core;
    private final Delve delve;
    private final Story story;
    private final QuestLog log;
    private final QuestEvents events;

    Relics(Core core, Delve delve, Story story, QuestLog log, QuestEvents events) {
        super(core.rules.state(), "relics", CAPACITY);
        this.core = core;
        this.delve = delve;
        this.story = story;
        this.log = log;
        this.events = events;
    }

    /** Whether someone has activated it. */
    public boolean isUsed(int relic) {
        return used[relic] != 0;
    }

    /** An unused one that a living pilot can reach, or {@link #NO_ROW}. A pilot without its quest can use it for a friend. */
    public int beside(int pilot) {
        for (int relic = 0; relic < size(); relic++) {
            if (!isUsed(relic) && Touch.reaches(core, pilot, x[relic], y[relic], REACH)) {
                return relic;
            }
        }
        return NO_ROW;
    }

    void activate(int relic, int byPilot) {
        used[relic] = 1;
        events.activated.emit(byPilot, x[relic], y[relic]);
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (core.pilots.isAlive(pilot)) {
                log.advance(pilot, story.goal(goal[relic]), 1);
            }
        }
    }

    void setUp() {
        clear();
        for (int quest = 0; !core.stage.isHub() && quest < story.size(); quest++) {
            List<Goal> goals = story.quest(quest).goals();
            for (int i = 0; i < goals.size(); i++) {
                Goal served = goals.get(i);
                if (served.kind() == Goal.Kind.ACTIVATE && served.target() == delve.journey.dungeon.get()) {
                    for (int left = mostLacking(served); left > 0 && size() < CAPACITY; left--) {
                        place(served);
                    }
                }
            }
        }
    }

    private int mostLacking(Goal served) {
        int most = 0;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            most = core.pilots.isPresent(pilot) ? Math.max(most, log.lacking(pilot, served)) : most;
        }
        return most;
    }

    /** The rooms take turns, but for the lair and the entrance. */
    private void place(Goal served) {
        Floor floor = delve.floor;
        int relic = add();
        int turn = Rooms.LAIR + 1 + relic % (floor.rooms.size() - 2);
        room[relic] = turn < floor.entrance.get() ? turn : turn + 1;
        goal[relic] = served.number();
        int spot = floor.claimSpot(room[relic], Fixed.ONE);
        x[relic] = spot == Floor.NO_SPOT ? floor.rooms.centreX(room[relic]) : Floor.spotX(spot);
        y[relic] = spot == Floor.NO_SPOT ? floor.rooms.centreY(room[relic]) : Floor.spotY(spot);
    }
}
