package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.loot.Bonus;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.PieceSpec;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import java.util.stream.IntStream;

/** Rolls gear, and knows what it could not have rolled. A level also says which difficulty a piece is from. */
final class Forge {
    /** Every roll of a piece at its best. */
    static final int BEST_ROLLS = (1 << ((Container.MAX_AFFIXES + 1) * Bonus.ROLL_BITS)) - 1;

    private static final int CERTAIN_PERCENT = Fixed.of(100);

    private final RandomStream random;
    private final GearSpec spec;
    private final Items items;
    private final Pieces pieces;
    private final int[] lesserWeights;
    private final int floors;
    private final int difficulties;

    Forge(RandomStream random, GearSpec spec, Items items, Pieces pieces, DelveSpec delve) {
        this.random = random;
        this.spec = spec;
        this.items = items;
        this.pieces = pieces;
        lesserWeights = new int[] {
            spec.weights().common(), spec.weights().magic(), spec.weights().rare()
        };
        floors = delve.maxDepth();
        difficulties = delve.difficulties().size();
        requireEnoughToRollFrom();
    }

    /** Whether a kill leaves a piece, in a place with this factor on the odds. */
    boolean rollDrop(int lootFactor) {
        return random.chance(Math.min(Fixed.mul(spec.dropChance(), lootFactor), Fixed.ONE));
    }

    /** A rarity by the odds, raised to a least one as far as the level allows. */
    Rarity rollRarity(int level, Rarity atLeast) {
        Rarity rolled;
        if (random.below(CERTAIN_PERCENT) >= spec.legendary().percentAt(level, difficultyOf(level))) {
            rolled = Rarity.ALL.get(Lottery.draw(random, lesserWeights));
        } else {
            rolled = random.chance(spec.legendary().mythicShare()) ? Rarity.MYTHIC : Rarity.LEGENDARY;
        }
        Rarity raised = rolled.isAtLeast(atLeast) ? rolled : atLeast;
        return isFoundAt(raised, level) ? raised : Rarity.LEGENDARY;
    }

    /** Any kind that can have this level and rarity. */
    int rollKind(int level, Rarity rarity) {
        boolean isUnique =
                rarity == Rarity.LEGENDARY && random.chance(spec.uniqueShare()) && countKinds(level, true) > 0;
        int kind = -1;
        for (int ticket = random.below(countKinds(level, isUnique)); ticket >= 0; ) {
            ticket -= isInPool(++kind, level, isUnique) ? 1 : 0;
        }
        return kind;
    }

    /** Gives a new piece, which has only its kind, all the rest. */
    void finish(Container in, int row, int level, Rarity rarity) {
        in.rarity[row] = rarity.number();
        in.level[row] = level;
        in.rolls[row] = random.between(0, BEST_ROLLS);
        int count = random.between(rarity.minAffixes, rarity.maxAffixes);
        for (int i = 0; i < count; i++) {
            int affix;
            do {
                affix = random.between(1, items.affixLabels.size() - 1);
            } while (!fits(affix, in.kind[row]) || has(in, row, affix));
            in.affixes[i][row] = affix;
        }
    }

    /** Whether a kind of gear can drop with a level and a rarity. */
    boolean couldRoll(int kind, int level, Rarity rarity) {
        PieceSpec piece = pieces.spec(kind);
        return level >= piece.fromLevel()
                && level <= floors * difficulties
                && isFoundAt(rarity, level)
                && (!piece.isUnique() || rarity == Rarity.LEGENDARY);
    }

    /** Whether an affix is valid for the slot of a kind of gear. */
    boolean fits(int affix, int kind) {
        return items.affix(affix).slots().contains(pieces.spec(kind).slot());
    }

    private boolean isFoundAt(Rarity rarity, int level) {
        return rarity != Rarity.MYTHIC || difficultyOf(level) == difficulties - 1;
    }

    private int difficultyOf(int level) {
        return (level - 1) / floors;
    }

    private int countKinds(int level, boolean isUnique) {
        int count = 0;
        for (int kind = 0; kind < items.kinds.size(); kind++) {
            count += isInPool(kind, level, isUnique) ? 1 : 0;
        }
        return count;
    }

    private boolean isInPool(int kind, int level, boolean isUnique) {
        return pieces.isGear(kind)
                && pieces.spec(kind).fromLevel() <= level
                && pieces.spec(kind).isUnique() == isUnique;
    }

    private static boolean has(Container in, int row, int affix) {
        for (int[] column : in.affixes) {
            if (column[row] == affix) {
                return true;
            }
        }
        return false;
    }

    private void requireEnoughToRollFrom() {
        if (countKinds(1, false) == 0) {
            throw new ContentException(Loot.FILE, "items", "some gear that is not unique must drop from level 1");
        }
        for (int kind = 0; kind < items.kinds.size(); kind++) {
            if (pieces.isGear(kind) && countAffixes(kind) < Container.MAX_AFFIXES) {
                throw new ContentException(
                        Loot.FILE,
                        "affixes",
                        "at least " + Container.MAX_AFFIXES + " must be valid for the slot of "
                                + items.kinds.ids().get(kind));
            }
        }
    }

    private long countAffixes(int kind) {
        return IntStream.range(1, items.affixLabels.size())
                .filter(affix -> fits(affix, kind))
                .count();
    }
}
