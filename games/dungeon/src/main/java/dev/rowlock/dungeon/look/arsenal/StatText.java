package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Says what modifiers do. All of it is read from the content, so it is true of any card, mod, perk or hull. */
public final class StatText {
    private StatText() {}

    /** One line for each effect, with the drawbacks last. */
    public static List<String> lines(Modifiers modifiers) {
        var gains = new ArrayList<String>();
        var losses = new ArrayList<String>();
        modifiers
                .add()
                .orElse(Map.of())
                .forEach((stat, amount) -> (isGain(stat, amount) ? gains : losses).add(added(stat, amount)));
        modifiers
                .multiply()
                .orElse(Map.of())
                .forEach((stat, factor) -> (isGain(stat, factor - Fixed.ONE) ? gains : losses)
                        .add("x" + decimal(factor, 1) + " " + noun(stat)));
        gains.addAll(losses);
        return List.copyOf(gains);
    }

    static String added(Stat stat, int amount) {
        String sign = amount < 0 ? "" : "+";
        return switch (stat) {
            case SHOTS, PELLETS, SPLITS, LEECH, PIERCE, REGENERATION, STASIS ->
                sign + decimal(amount, 1) + " " + noun(stat);
            default -> sign + decimal(amount, 100) + "% " + noun(stat);
        };
    }

    /** A Q16.16 number times a factor, to two places at most. */
    static String decimal(int fixed, int factor) {
        return BigDecimal.valueOf(Fixed.toDouble(fixed) * factor)
                .setScale(factor == 1 ? 2 : 1, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static boolean isGain(Stat stat, int change) {
        return stat == Stat.DAMAGE_TAKEN ? change < 0 : change >= 0;
    }

    private static String noun(Stat stat) {
        return switch (stat) {
            case DAMAGE -> "damage";
            case HEALTH -> "health";
            case FIRE_RATE -> "rate of fire";
            case MOVE_SPEED -> "speed";
            case SHOT_SPEED -> "shot speed";
            case SHOTS -> "attack, side by side";
            case PELLETS -> "spread: more pellets, jumps or sweep";
            case SPLITS -> "split: each hit bursts into two shots";
            case POISON -> "of each hit dealt again as poison";
            case STASIS -> "web: hits slow, and then freeze";
            case LEECH -> "health for each kill";
            case CRIT_CHANCE -> "critical chance";
            case CRIT_DAMAGE -> "critical damage";
            case MAGAZINE -> "magazine";
            case RELOAD_SPEED -> "reload speed";
            case RANGE -> "range";
            case PIERCE -> "to the enemies that an attack can hit";
            case KNOCKBACK -> "knockback";
            case EXECUTION -> "damage to enemies below half health";
            case REGENERATION -> "health a second";
            case DAMAGE_TAKEN -> "damage taken";
        };
    }
}
