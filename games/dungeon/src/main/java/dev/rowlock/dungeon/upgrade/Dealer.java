package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;

/** Offers cards to each pilot who is owed a pick. An offer stands until it is settled. */
public final class Dealer implements Runnable {
    /** An offer, whose number is the source, was settled. */
    public final EventType picked;

    private final Hands hands;

    private final RandomStream random;
    private final Global offersMade;

    /** Filled afresh for each offer. */
    @Derived
    private final int[] weights;

    /** Declares the dealer's random stream and its count of offers. */
    public Dealer(Rules rules, Hands hands) {
        State state = rules.state();
        this.hands = hands;
        picked = rules.event("pick").integer("pilot").enumerated("upgrade", hands.upgrades.ids());
        random = state.random("cards");
        offersMade = new Ledger(state).offersMade;
        weights = new int[hands.upgrades.size()];
    }

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            offerIfOwed(pilot);
        }
    }

    /** Gives a pilot one of the cards on offer, then makes the next offer if they are owed another. */
    void settle(int pilot, int card) {
        int upgrade = hands.offered.get(pilot, card);
        picked.emit(hands.offer[pilot], pilot, upgrade);
        hands.offered.clear(pilot);
        hands.give(pilot, upgrade);
        offerIfOwed(pilot);
    }

    private void offerIfOwed(int pilot) {
        if (hands.picksOwed(pilot) == 0 || hands.offered.size(pilot) > 0) {
            return;
        }
        for (int upgrade = 0; upgrade < weights.length; upgrade++) {
            UpgradeSpec spec = hands.upgrades.get(upgrade);
            weights[upgrade] = spec.allowsAnother(hands.copiesHeld(pilot, upgrade)) ? spec.weight() : 0;
        }
        for (int card = 0; card < Hands.CARDS_PER_OFFER; card++) {
            int upgrade = Lottery.draw(random, weights);
            weights[upgrade] = 0;
            hands.offered.add(pilot, upgrade);
        }
        renumber(pilot);
    }

    /** Gives whatever is on offer to a pilot a new number, so that no earlier pick can settle it. */
    public void renumber(int pilot) {
        offersMade.add(1);
        hands.offer[pilot] = offersMade.get();
    }

    private static final class Ledger extends Globals {
        final Global offersMade = integer("offersMade");

        Ledger(State state) {
            super(state, "dealer");
        }
    }
}
