package dev.rowlock.dungeon.loot;

import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;

/**
 * Rows that each hold one item or none. An item is its values in the columns here, and changes rows only by
 * {@link #move} or {@link #swap}, so it is never in two.
 */
@SuppressWarnings("this-escape") // The methods that declare columns are final, and keep no reference.
public abstract class Container extends FixedTable {
    /** The most affixes that a piece of gear has. */
    public static final int MAX_AFFIXES = 4;
    /** In place of an affix. */
    public static final int NO_AFFIX = 0;

    /** Names the item in this match and every later one; 0 in an empty row. */
    public final long[] id = bits("id");

    /** Its number in {@link Items#kinds}. */
    public final int[] kind;

    /** For gear, its {@link Rarity#number} and its level. Like all that follow, they are 0 for any other item. */
    public final int[] rarity, level;
    /** The rolls of its own {@link Bonus} and then of each affix, from the lowest bits up. */
    public final int[] rolls;
    /** A column for each affix, of positions in {@link Items#affixLabels}. Those that it has come first. */
    public final int[][] affixes = new int[MAX_AFFIXES][];

    private final List<int[]> traits = new ArrayList<>();

    /** Declares the table, empty, and counts it among the places where an item can be. */
    protected Container(State state, Items items, String name, int rows) {
        super(state, name, rows);
        kind = trait(enumerated("kind", items.kinds.ids()));
        rarity = trait(enumerated("rarity", Rarity.IDS));
        level = trait(integer("level"));
        rolls = trait(integer("rolls"));
        for (int i = 0; i < MAX_AFFIXES; i++) {
            affixes[i] = trait(enumerated("affix" + (i + 1), items.affixLabels));
        }
        items.watch(this);
    }

    /** Whether a row holds an item. */
    public final boolean holds(int row) {
        return id[row] != 0;
    }

    /** Whether any row holds the item with an id. */
    public final boolean contains(long itemId) {
        return itemId != 0 && find(itemId, 0, capacity()) != NO_ROW;
    }

    /** Moves an item to an empty row of any container. */
    public final void move(int row, Container to, int toRow) {
        if (!holds(row) || to.holds(toRow)) {
            throw new IllegalArgumentException("An item can move only from a full row to an empty one");
        }
        swap(row, to, toRow);
        clearRow(row);
    }

    /** Exchanges what two rows hold. Either may be empty. */
    public final void swap(int row, Container other, int otherRow) {
        long itemId = id[row];
        id[row] = other.id[otherRow];
        other.id[otherRow] = itemId;
        for (int i = 0; i < traits.size(); i++) {
            int value = traits.get(i)[row];
            traits.get(i)[row] = other.traits.get(i)[otherRow];
            other.traits.get(i)[otherRow] = value;
        }
    }

    /** The rarity of the gear in a row. */
    public final Rarity rarityOf(int row) {
        return Rarity.ALL.get(rarity[row]);
    }

    /** The first row of a range that has an id, or that is empty if the id is 0, or else {@link #NO_ROW}. */
    final int find(long itemId, int fromRow, int endRow) {
        for (int row = fromRow; row < endRow; row++) {
            if (id[row] == itemId) {
                return row;
            }
        }
        return NO_ROW;
    }

    /** Makes a column part of what an item is, so that it goes wherever the item goes. */
    private int[] trait(int[] column) {
        traits.add(column);
        return column;
    }
}
