package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes items, each with an id that no other in the match has. */
public final class Items extends FixedTable {
    /** What the content defines. */
    public final Catalog<ItemSpec> kinds;

    /** The ids of the affixes, after a label for {@link Container#NO_AFFIX}. */
    public final List<String> affixLabels;

    private final Catalog<AffixSpec> affixes;
    private final long[] salt = bits("salt");
    private final RandomStream random;
    private final List<Container> containers = new ArrayList<>();

    Items(State state, Catalog<ItemSpec> kinds, Catalog<AffixSpec> affixes) {
        super(state, "items", 1);
        this.kinds = kinds;
        this.affixes = affixes;
        affixLabels =
                Stream.concat(Stream.of("no_affix"), affixes.ids().stream()).toList();
        random = state.random("itemIds");
    }

    /** Changes all ids to come, so that two matches with one seed do not give out the same ones. */
    public void stir(long entropy) {
        salt[0] = Long.rotateLeft(salt[0], 1) ^ entropy;
    }

    /** Whether an item is anywhere in the match: on the floor, or with any pilot, present or away. */
    public boolean exists(long id) {
        for (int i = 0; i < containers.size(); i++) {
            if (containers.get(i).contains(id)) {
                return true;
            }
        }
        return false;
    }

    /** Makes a new item in an empty row. */
    public void create(int kind, Container in, int row) {
        long id;
        do {
            id = salt[0] + ((long) random.nextInt() << Integer.SIZE) + random.nextInt();
        } while (id == 0 || exists(id));
        in.id[row] = id;
        in.kind[row] = kind;
    }

    /** The numbers of the item in a row. */
    public ItemSpec spec(Container in, int row) {
        return kinds.get(in.kind[row]);
    }

    /** The numbers of an affix, by its position in {@link #affixLabels}. */
    public AffixSpec affix(int label) {
        return affixes.get(label - 1);
    }

    /** The number of a kind that is not gear, whose id is written at some place in a file. */
    public int resolveConsumable(String fileName, String place, String id) {
        int kind = kinds.resolve(fileName, place, id);
        if (kinds.get(kind).isGear()) {
            throw new ContentException(fileName, place, id + " is gear, which drops only by the odds in gear.json");
        }
        return kind;
    }

    void watch(Container container) {
        containers.add(container);
    }
}
