package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a weapon looks, sounds and is described. All of it follows from its behaviour, so a new weapon needs nothing here.
 *
 * @param recoil how much it shakes the camera of the pilot who fires it
 * @param facts lines about its numbers
 */
public record WeaponFace(
        String title,
        String evolvedTitle,
        Icon icon,
        int color,
        Cue sound,
        float recoil,
        String blurb,
        List<String> facts) {
    /** A face for each weapon, by its number. */
    public static List<WeaponFace> of(Catalog<WeaponSpec> weapons) {
        List<String> titles = Words.titles(weapons.ids());
        return IntStream.range(0, weapons.size())
                .mapToObj(weapon -> of(titles.get(weapon), weapons.get(weapon)))
                .toList();
    }

    private static WeaponFace of(String title, WeaponSpec spec) {
        Style style = styleOf(spec.behaviour());
        return new WeaponFace(
                title,
                PlainText.of(spec.evolution().name()),
                style.icon,
                style.color,
                style.sound,
                style.recoil,
                style.blurb,
                factsOf(spec));
    }

    private static Style styleOf(Behaviour behaviour) {
        if (behaviour instanceof Behaviour.Scatter) {
            return new Style(Icons.SPREAD, 0xFFC27A, Cue.SCATTER, 0.22f, "A cloud of pellets, at its best up close.");
        } else if (behaviour instanceof Behaviour.Beam) {
            return new Style(Icons.RIFLE, 0x7DF3FF, Cue.BEAM, 0.28f, "A beam that pierces a line of enemies.");
        } else if (behaviour instanceof Behaviour.Chain) {
            return new Style(Icons.BOLT, 0xB9A8FF, Cue.CHAIN, 0, "Lightning that finds its mark, and jumps on.");
        } else if (behaviour instanceof Behaviour.Swing) {
            return new Style(Icons.SWORD, 0xDDE8FF, Cue.SWING, 0.1f, "A wide swing that throws enemies back.");
        } else if (behaviour instanceof Behaviour.Chakram) {
            return new Style(
                    Icons.BLADES, 0x8CF0B4, Cue.CHAKRAM, 0, "A disc that cuts through, and bounces off walls.");
        } else if (behaviour instanceof Behaviour.Knife) {
            return new Style(Icons.DAGGER, 0xF4E9A8, Cue.KNIFE, 0, "Knives that lead a target near your aim.");
        } else if (behaviour instanceof Behaviour.Orb) {
            return new Style(Icons.ORB, 0x8FC4FF, Cue.ORB, 0.1f, "A slow orb that sheds shards as it goes.");
        } else if (behaviour instanceof Behaviour.Lob) {
            return new Style(
                    Icons.BOMB, 0xFFA94D, Cue.LOB, 0.2f, "A shell that bursts on the first enemy along your aim.");
        }
        return new Style(Icons.PISTOL, 0x6FD3FF, Cue.BOLT, 0, "Quick, straight shots.");
    }

    private static List<String> factsOf(WeaponSpec spec) {
        var facts = new ArrayList<String>();
        String pellets = spec.behaviour() instanceof Behaviour.Scatter scatter ? scatter.pellets() + " x " : "";
        facts.add(
                pellets + spec.damage() + " damage, " + StatText.decimal(spec.shotsPerSecond(), 1) + " times a second");
        facts.add("Reaches " + StatText.decimal(spec.range(), 1) + " tiles"
                + (spec.targets() > 1 ? ", and up to " + spec.targets() + " enemies" : ""));
        facts.add(spec.ammunition().magazine() + " rounds, reloaded in "
                + StatText.decimal(spec.ammunition().reloadSeconds(), 1) + " s");
        spec.extraCritChance().ifPresent(chance -> facts.add(StatText.added(Stat.CRIT_CHANCE, chance)));
        return List.copyOf(facts);
    }

    private record Style(Icon icon, int color, Cue sound, float recoil, String blurb) {}
}
