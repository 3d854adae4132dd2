package dev.rowlock.sim.profile;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import java.util.List;

/** A game with a part of every shape. All of its ids come from one catalog, which a mod may extend. */
record Adventure(List<String> ids) implements Game<Adventure.Heroes> {
    static final int SLOTS = 3;
    static final int EMPTY = -1;
    static final long ON_THE_FLOOR = 0xF100L;

    @Override
    public String id() {
        return "adventure";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Heroes define(Rules rules) {
        var heroes = new Heroes(rules.state(), ids);
        rules.command(heroes.profile.command());
        rules.onJoin(heroes.profile::vacate);
        rules.onJoin(heroes::reset);
        return heroes;
    }

    static final class Bags extends FixedTable {
        final int[] item = integer("item"), gem = integer("gem"), power = integer("power");
        final long[] serial = bits("serial");

        Bags(State state) {
            super(state, "bags", Row.MAX_PILOTS * SLOTS);
        }
    }

    static final class Heroes extends FixedTable implements ProfileRules {
        final int[] level = integer("level"), best = integer("best"), mount = integer("mount");
        final int[] health = integer("health"), isBelow = integer("isBelow");
        final RowLists skills = list("skills", ColumnType.INTEGER, 4);
        final Bags bags;
        final Profile profile;

        Heroes(State state, List<String> ids) {
            super(state, "heroes", Row.MAX_PILOTS);
            bags = new Bags(state);
            var layout = new ProfileLayout();
            Field savedLevel = layout.number("level", level, 1, 9);
            layout.number("best", best, 0, 99).neverFalls();
            layout.id("mount", mount, ids);
            Field savedSkills = layout.ids("skills", skills, ids);
            Part bag = layout.slots("bag");
            bag.optionalId("item", Cells.of(bags.item, SLOTS), ids, EMPTY);
            bag.serial("id", Cells.of(bags.serial, SLOTS));
            bag.optionalId("gem", Cells.of(bags.gem, SLOTS), ids, EMPTY);
            bag.number("power", Cells.of(bags.power, SLOTS), 0, 5);
            layout.require(
                    "it has more skills than levels", sheet -> sheet.count(savedSkills) <= sheet.get(savedLevel));
            layout.alsoLookFor(serial -> serial == ON_THE_FLOOR);
            layout.onLoad(pilot -> health[pilot] = 10 * level[pilot]);
            profile = new Profile(state, layout, this);
        }

        @Override
        public int maxLiving() {
            return 5;
        }

        @Override
        public boolean mayEnter(int pilot, boolean isSwap) {
            return isBelow[pilot] == 0;
        }

        @Override
        public void reset(int pilot) {
            clearRow(pilot);
            level[pilot] = 1;
            mount[pilot] = 1;
            Arrays.fill(bags.item, pilot * SLOTS, (pilot + 1) * SLOTS, EMPTY);
        }

        @Override
        public void entered(int pilot, long entropy) {}
    }
}
