package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;

/** The host ends a hold that has lasted too long: every pick still owed is made as a bot would make it. */
public final class AutoPickCommand extends CommandType {
    private final Hands hands;
    private final Dealer dealer;

    /** Declares the command, which has no fields. */
    public AutoPickCommand(Hands hands, Dealer dealer) {
        super("autoPick", Sender.HOST);
        this.hands = hands;
        this.dealer = dealer;
    }

    @Override
    protected void apply(Command command) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            while (hands.isChoosing(pilot)) {
                dealer.settle(pilot, hands.favouriteCard(pilot));
            }
        }
    }
}
