package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.loot.Bonus;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.PieceSpec;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Says what any piece of gear is, and what it does for its wearer. */
@SuppressWarnings("EnumOrdinal") // Tables here have one value for each stat.
public final class Pieces {
    private static final List<Stat> STATS = List.of(Stat.values());
    /** A patch of the content may make a consumable of a piece that a pilot already has. */
    private static final PieceSpec WITHDRAWN = new PieceSpec(
            GearSlot.AMULET,
            1,
            new Bonus(Stat.DAMAGE, 0, 0, 0),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    private final Items items;
    private final GearSpec spec;
    private final int[] worthByStat;
    private final int[] weaponByKind;
    private final int[] skillByKind;
    /** What a kind's powers and skill are worth. */
    private final long[] worthByKind;

    Pieces(Items items, GearSpec spec, Catalog<?> weapons, Catalog<?> skills) {
        this.items = items;
        this.spec = spec;
        worthByStat = STATS.stream()
                .mapToInt(stat -> spec.worth().getOrDefault(stat, 0))
                .toArray();
        weaponByKind = resolve(weapons, "weapon", PieceSpec::weapon, Armoury.NONE);
        skillByKind = resolve(skills, "skill", PieceSpec::skill, Classes.NO_SKILL);
        worthByKind = IntStream.range(0, items.kinds.size())
                .mapToLong(kind -> fixedWorth(spec(kind)))
                .toArray();
    }

    /** Whether a kind of item is gear. */
    public boolean isGear(int kind) {
        return items.kinds.get(kind).isGear();
    }

    /** What the content says of a kind. */
    public PieceSpec spec(int kind) {
        return items.kinds.get(kind).gear().orElse(WITHDRAWN);
    }

    /** A kind's number in the armoury, or {@link Armoury#NONE}. */
    public int weapon(int kind) {
        return weaponByKind[kind];
    }

    /** The skill that a kind grants, or {@link Classes#NO_SKILL}. */
    public int skill(int kind) {
        return skillByKind[kind];
    }

    /** How many affixes a piece has. */
    public int affixCount(Container in, int row) {
        int count = 0;
        while (count < Container.MAX_AFFIXES && in.affixes[count][row] != Container.NO_AFFIX) {
            count++;
        }
        return count;
    }

    /** The stat that one of a piece's bonuses changes. Bonus 0 is its own, and its affixes follow. */
    public Stat statOf(Container in, int row, int bonus) {
        return bonus(in, row, bonus).stat();
    }

    /** What that bonus adds, as Q16.16. */
    public int amountOf(Container in, int row, int bonus) {
        int roll = in.rolls[row] >> (bonus * Bonus.ROLL_BITS) & Bonus.BEST_ROLL;
        int amount = bonus(in, row, bonus).amount(roll, in.level[row]);
        return bonus == 0 ? Fixed.mul(amount, spec.tier(in.rarityOf(row)).power()) : amount;
    }

    /** All that a piece adds to a stat. An empty row adds nothing. */
    public long added(Container in, int row, Stat stat) {
        if (!in.holds(row)) {
            return 0;
        }
        long added = spec(in.kind[row]).powerOver(stat);
        for (int bonus = affixCount(in, row); bonus >= 0; bonus--) {
            added += statOf(in, row, bonus) == stat ? amountOf(in, row, bonus) : 0;
        }
        return added;
    }

    /** One number by which to compare pieces, as Q16.16. An empty row is worth nothing. */
    public long worth(Container in, int row) {
        if (!in.holds(row)) {
            return 0;
        }
        long worth = worthByKind[in.kind[row]];
        for (int bonus = affixCount(in, row); bonus >= 0; bonus--) {
            worth += (long) amountOf(in, row, bonus)
                    * worthByStat[statOf(in, row, bonus).ordinal()];
        }
        return worth;
    }

    /** The share of full health that salvaging a piece restores. */
    public int salvageHeal(Container in, int row) {
        return spec.tier(in.rarityOf(row)).salvageHeal();
    }

    private Bonus bonus(Container in, int row, int bonus) {
        return bonus == 0
                ? spec(in.kind[row]).bonus()
                : items.affix(in.affixes[bonus - 1][row]).bonus();
    }

    private long fixedWorth(PieceSpec piece) {
        long ofPowers = STATS.stream()
                .mapToLong(stat -> (long) piece.powerOver(stat) * worthByStat[stat.ordinal()])
                .sum();
        return ofPowers + (piece.skill().isPresent() ? Fixed.of(spec.skillWorth()) : 0);
    }

    private int[] resolve(Catalog<?> catalog, String key, Function<PieceSpec, Optional<String>> named, int none) {
        var numbers = new int[items.kinds.size()];
        for (int kind = 0; kind < numbers.length; kind++) {
            String place = "items." + items.kinds.ids().get(kind) + ".gear." + key;
            numbers[kind] = items.kinds
                    .get(kind)
                    .gear()
                    .flatMap(named)
                    .map(id -> catalog.resolve(Loot.FILE, place, id))
                    .orElse(none);
        }
        return numbers;
    }
}
