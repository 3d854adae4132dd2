package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;

/** Answers each offer once, and again only if the answer seems to have been lost. */
final class CardPicker {
    private static final int RETRY_AFTER_CALLS = 3 * Ticks.PER_SECOND;

    private final Hands hands;
    private final PickCommand pick;
    private final Command command;
    private final int pilot;
    private int answeredOffer;
    private int callsUntilRetry;

    CardPicker(World world, int pilot) {
        this.pilot = pilot;
        hands = world.arsenal().hands;
        pick = world.arsenal().pick;
        command = pick.newCommand();
    }

    void pickIfOffered(Intent intent) {
        if (!hands.isChoosing(pilot) || (hands.offer[pilot] == answeredOffer && --callsUntilRetry > 0)) {
            return;
        }
        answeredOffer = hands.offer[pilot];
        callsUntilRetry = RETRY_AFTER_CALLS;
        intent.send(command.set(pick.offer, answeredOffer).set(pick.card, hands.favouriteCard(pilot)));
    }
}
