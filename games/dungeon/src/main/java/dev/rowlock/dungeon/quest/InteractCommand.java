package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.people.People;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.state.Table;

/** A pilot skips the credits, reads on, talks to whoever is near or uses a relic. With none of these it does nothing. */
public final class InteractCommand extends CommandType {
    private final Quests quests;

    InteractCommand(Quests quests) {
        super("interact", Sender.PILOT);
        this.quests = quests;
    }

    /** Whether it would do something for a pilot now. */
    public boolean hasUse(int pilot) {
        return quests.finale.isRolling(pilot)
                || quests.talks.partnerOf(pilot) != People.NOBODY
                || quests.talks.people.beside(pilot) != People.NOBODY
                || quests.relics.beside(pilot) != Table.NO_ROW;
    }

    @Override
    protected void apply(Command command) {
        int pilot = command.sender();
        int person = quests.talks.people.beside(pilot);
        int relic = quests.relics.beside(pilot);
        if (quests.finale.isRolling(pilot)) {
            quests.finale.skip(pilot);
        } else if (quests.talks.partnerOf(pilot) != People.NOBODY) {
            quests.dealings.listen(pilot);
        } else if (person != People.NOBODY) {
            quests.dealings.address(pilot, person);
        } else if (relic != Table.NO_ROW) {
            quests.relics.activate(relic, pilot);
        }
    }
}
