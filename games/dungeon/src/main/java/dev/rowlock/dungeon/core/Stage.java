package dev.rowlock.dungeon.core;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;

/** The place where the party is. The mode lays it out and fills in these values, and features read them. */
public final class Stage extends Globals {
    private static final List<Kind> KINDS = List.of(Kind.values());

    /** Rises whenever the place is laid out anew. */
    public final Global number = integer("number");
    /** The floor, from 1; elsewhere 0. */
    public final Global depth = integer("depth");
    /** Factors on the health and the damage of new enemies. */
    public final Global healthFactor = fixed("healthFactor"), damageFactor = fixed("damageFactor");
    /** Factors on the odds of a drop, and on how far enemies notice a pilot from. */
    public final Global lootFactor = fixed("lootFactor"), noticeFactor = fixed("noticeFactor");
    /** The edges, in tiles, of the room that bosses keep to. */
    public final Global lairLeft = fixed("lairLeft"),
            lairTop = fixed("lairTop"),
            lairRight = fixed("lairRight"),
            lairBottom = fixed("lairBottom");

    /** The walls. */
    public final TileMap map;

    /** Its height. */
    public final Land land;

    private final Global kind = enumerated("kind", List.of("arena", "hub", "floor"));
    private final List<Runnable> sweepers = new ArrayList<>();

    Stage(State state, int mapSide) {
        super(state, "stage");
        map = new TileMap(state, "map", mapSide, mapSide);
        land = new Land(state, map);
    }

    /** What sort of place this is. */
    public Kind kind() {
        return KINDS.get(kind.get());
    }

    /** Whether the party is in the hub, where nothing is hostile. */
    public boolean isHub() {
        return kind() == Kind.HUB;
    }

    /** Has a feature take away what it left in a place, whenever the party moves on. */
    public void onLeave(Runnable sweeper) {
        sweepers.add(sweeper);
    }

    /** Sweeps the last place and sets every value to its plainest, for the mode to lay out a new one. */
    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    public void begin(Kind next) {
        for (int i = 0; i < sweepers.size(); i++) {
            sweepers.get(i).run();
        }
        land.relief.clear();
        number.add(1);
        kind.set(next.ordinal());
        depth.set(0);
        healthFactor.set(Fixed.ONE);
        damageFactor.set(Fixed.ONE);
        lootFactor.set(Fixed.ONE);
        noticeFactor.set(Fixed.ONE);
        lairLeft.set(Fixed.ONE);
        lairTop.set(Fixed.ONE);
        lairRight.set(Fixed.of(map.width() - 1));
        lairBottom.set(Fixed.of(map.height() - 1));
    }

    /** A sort of place. */
    public enum Kind {
        /** Survival's. Enemies there always know where the pilots are. */
        ARENA,
        /** Delve's home. */
        HUB,
        /** One of Delve's floors. */
        FLOOR
    }
}
