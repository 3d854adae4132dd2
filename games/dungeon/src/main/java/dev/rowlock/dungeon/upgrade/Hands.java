package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.function.IntPredicate;

/** The upgrades that each pilot holds, and the cards on offer to them. */
public final class Hands extends FixedTable {
    /** How many different cards a pilot chooses among. */
    public static final int CARDS_PER_OFFER = 3;

    /** The share of base damage that every upgrade held adds, whatever else it does. */
    public static final int DAMAGE_PER_UPGRADE = Fixed.ratio(5, 100);

    /** Numbers in {@link #upgrades}, in the order they were picked. */
    public final RowLists held;

    /** Numbers in {@link #upgrades}; empty unless a pick is owed. */
    public final RowLists offered;

    /** A number for the cards on offer, which no other offer of the match shares. */
    public final int[] offer = integer("offer");

    /** What the content defines. */
    public final Catalog<UpgradeSpec> upgrades;

    private final Pilots pilots;
    private final IntPredicate canSpend;

    /** Declares the table. A pilot can spend a pick only while {@code canSpend} says so. */
    public Hands(State state, Pilots pilots, Catalog<UpgradeSpec> upgrades, IntPredicate canSpend) {
        super(state, "hands", Pilots.SEATS);
        this.pilots = pilots;
        this.canSpend = canSpend;
        this.upgrades = upgrades;
        held = list("held", upgrades.ids(), PilotSpec.MAX_LEVELS_GAINED);
        offered = list("offered", upgrades.ids(), CARDS_PER_OFFER);
        pilots.stats.derivedFrom(new StatFormula(this));
    }

    /** One pick for each level gained, less those made. */
    public int picksOwed(int pilot) {
        return Math.max(pilots.level[pilot] - 1 - held.size(pilot), 0);
    }

    /** Whether a pilot has cards to choose from, and is where they can: anywhere in Survival, at the keeper in Delve. */
    public boolean isChoosing(int pilot) {
        return offered.size(pilot) > 0 && pilots.isPresent(pilot) && canSpend.test(pilot);
    }

    /** Whether any pilot {@link #isChoosing is choosing}. */
    public boolean isAnyoneChoosing() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (isChoosing(pilot)) {
                return true;
            }
        }
        return false;
    }

    /** The position of the card that a bot would pick: the first of those rated highest. */
    public int favouriteCard(int pilot) {
        int favourite = 0;
        for (int card = 1; card < offered.size(pilot); card++) {
            if (rating(pilot, card) > rating(pilot, favourite)) {
                favourite = card;
            }
        }
        return favourite;
    }

    /** Adds an upgrade. */
    public void give(int pilot, int upgrade) {
        held.add(pilot, upgrade);
        pilots.restat(pilot);
    }

    /** How many times a pilot has picked an upgrade. */
    public int copiesHeld(int pilot, int upgrade) {
        int copies = 0;
        for (int i = 0; i < held.size(pilot); i++) {
            copies += held.get(pilot, i) == upgrade ? 1 : 0;
        }
        return copies;
    }

    private int rating(int pilot, int card) {
        return upgrades.get(offered.get(pilot, card)).botRating();
    }
}
