package dev.rowlock.dungeon.upgrade;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;

/** A pilot takes one of their own cards. It names the offer, so a late or repeated pick cannot settle the next one. */
public final class PickCommand extends CommandType {
    /** The sender's {@link Hands#offer} when they chose. */
    public final Field offer = handle("offer");

    /** The position of the card in that offer. */
    public final Field card = integer("card", 0, Hands.CARDS_PER_OFFER - 1);

    private final Hands hands;
    private final Dealer dealer;

    /** Declares the fields. */
    public PickCommand(Hands hands, Dealer dealer) {
        super("pick", Sender.PILOT);
        this.hands = hands;
        this.dealer = dealer;
    }

    @Override
    protected boolean isValid(Command command) {
        return hands.isChoosing(command.sender()) && command.get(offer) == hands.offer[command.sender()];
    }

    @Override
    protected void apply(Command command) {
        dealer.settle(command.sender(), command.get(card));
    }
}
