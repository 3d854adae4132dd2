package dev.rowlock.dungeon.arsenal;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.upgrade.UpgradeSpec;
import dev.rowlock.dungeon.weapon.Armoury;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Prints tables of how bots fare. Each argument is a table and its number of seeds, as in {@code cards=36}. The tables are
 * {@code weapons}, {@code cards}, {@code mods}, {@code perks}, {@code survival} and {@code delve}. A colon
 * limits a table to some rows, as in {@code cards=72:leech,mender}.
 */
public final class Balance {
    private static final Armoury ARMOURY = new Armoury(Trials.CROWD);
    private static final Catalog<UpgradeSpec> CARDS = UpgradeSpec.catalog(Trials.CROWD);
    private static final Pattern ARGUMENT = Pattern.compile("([a-z]+)=([1-9][0-9]{0,5})(?::(.+))?");

    private final int seeds;
    private final Predicate<String> isWanted;

    private Balance(int seeds, Predicate<String> isWanted) {
        this.seeds = seeds;
        this.isWanted = isWanted;
    }

    public static void main(String[] arguments) {
        for (String argument : arguments) {
            Matcher parts = ARGUMENT.matcher(argument);
            if (!parts.matches()) {
                throw new IllegalArgumentException("Give a table and its seeds, such as cards=36, not " + argument);
            }
            String rows = parts.group(3);
            Predicate<String> isWanted = rows == null ? id -> !id.equals("blank") : List.of(rows.split(","))::contains;
            new Balance(Integer.parseInt(parts.group(2)), isWanted).print(parts.group(1));
        }
    }

    private void print(String table) {
        switch (table) {
            case "weapons" -> weapons();
            case "cards" -> cards();
            case "mods" -> mods();
            case "perks" -> perks();
            case "survival" -> Outcomes.printSurvival(seeds);
            case "delve" -> Outcomes.printDelve(seeds);
            default -> throw new IllegalArgumentException("There is no table " + table);
        }
    }

    private void weapons() {
        Trials base = tryOut(List.of(ARMOURY.firstStarter));
        compare(ARMOURY.weapons.ids(), weapon -> tryOut(List.of(weapon)), weapon -> base);
    }

    /** Each hand has two cards, so that all get the same bonus for holding them. */
    private void cards() {
        int blank = CARDS.ids().indexOf("blank");
        IntFunction<Trials> withTwo = card -> tryOut(weaponsFor(Armoury.NONE), arsenal -> {
            arsenal.hands.give(0, card);
            arsenal.hands.give(0, CARDS.get(card).limit().orElse(2) > 1 ? card : blank);
        });
        Trials base = withTwo.apply(blank);
        compare(CARDS.ids(), withTwo, card -> base);
    }

    private void mods() {
        var bases = new HashMap<List<Integer>, Trials>();
        compare(
                ARMOURY.mods.ids(),
                mod -> tryOut(weaponsFor(mod), arsenal -> arsenal.quartermaster.change(0, Mount.FIRST_MOD, mod)),
                mod -> bases.computeIfAbsent(weaponsFor(mod), weapons -> tryOut(weapons)));
    }

    private void perks() {
        List<Integer> weapons = weaponsFor(Armoury.NONE);
        Trials base = tryOut(weapons);
        compare(
                ARMOURY.perks.ids(),
                perk -> tryOut(weapons, arsenal -> arsenal.quartermaster.change(0, Mount.PERK, perk)),
                perk -> base);
    }

    private static List<Integer> weaponsFor(int mod) {
        return IntStream.range(0, ARMOURY.weapons.size())
                .filter(weapon -> ARMOURY.fits(mod, weapon))
                .boxed()
                .toList();
    }

    private Trials tryOut(List<Integer> weapons) {
        return tryOut(weapons, arsenal -> {});
    }

    /** The runs take the weapons in turn. */
    private Trials tryOut(List<Integer> weapons, Consumer<Arsenal> extra) {
        return new Trials(seeds, (arsenal, run) -> {
            carry(arsenal, weapons.get(run % weapons.size()));
            extra.accept(arsenal);
        });
    }

    private static void carry(Arsenal arsenal, int weapon) {
        arsenal.quartermaster.change(0, Mount.SECOND_WEAPON, Armoury.NONE);
        arsenal.quartermaster.change(0, Mount.FIRST_WEAPON, weapon);
    }

    private void compare(List<String> ids, IntFunction<Trials> rows, IntFunction<Trials> bases) {
        System.out.println("\n| | Crowd damage | Duel damage | Lost pinned | Lost dodging |\n|---|---|---|---|---|");
        for (int number = 0; number < ids.size(); number++) {
            if (!isWanted.test(ids.get(number))) {
                continue;
            }
            Trials row = rows.apply(number);
            Trials base = bases.apply(number);
            System.out.printf(
                    "| `%s` | %s | %s | %s | %s |%n",
                    ids.get(number),
                    Ratio.of(row.crowdDamage, base.crowdDamage),
                    Ratio.of(row.duelDamage, base.duelDamage),
                    Ratio.of(row.lostPinned, base.lostPinned),
                    Ratio.of(row.lostDodging, base.lostDodging));
        }
    }
}
