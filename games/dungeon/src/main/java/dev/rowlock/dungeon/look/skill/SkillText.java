package dev.rowlock.dungeon.look.skill;

import static dev.rowlock.dungeon.look.kit.Words.seconds;
import static dev.rowlock.dungeon.look.kit.Words.tiles;
import static dev.rowlock.dungeon.look.kit.Words.title;

import dev.rowlock.dungeon.look.loot.ItemFace;
import dev.rowlock.dungeon.skill.Skill;
import dev.rowlock.dungeon.skill.SkillSpec;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;

/** Says what a skill does. All of it is read from the content. */
final class SkillText {
    private SkillText() {}

    static List<String> lines(World world, Skill skill) {
        SkillSpec spec = skill.spec();
        var lines = new ArrayList<String>();
        spec.rushSeconds()
                .map(seconds -> Fixed.mul(seconds, world.pilots().spec.dash().speed()))
                .ifPresent(length -> lines.add("Carries you " + Fixed.round(length) + " tiles along the aim"));
        spec.drone().ifPresent(drone -> lines.add("Launches a free " + title(drone) + " drone"));
        spec.item().ifPresent(gift -> {
            if (gift.partyRadius() > 0) {
                lines.add("For you and your friends within " + tiles(gift.partyRadius()) + ":");
            }
            lines.addAll(ItemFace.describe(world.loot().items.kinds.get(skill.item())));
        });
        spec.reach().ifPresent(reach -> lines.add("Lands on what you aim at, up to " + tiles(reach) + " away"));
        spec.pulses().ifPresent(pulses -> lines.add(timing(pulses)));
        spec.volley()
                .ifPresent(volley -> lines.add("Fires " + volley.shots() + " " + title(volley.weapon())
                        + (volley.shots() == 1 ? " shot" : " shots") + " of " + volley.damage()));
        spec.blast().ifPresent(blast -> lines.add("Deals " + blast.damage() + " within " + tiles(blast.radius())));
        spec.web()
                .ifPresent(web -> lines.add(
                        (web.slowness() < Fixed.ONE ? "Webs" : "Freezes") + " enemies within " + tiles(web.radius())));
        spec.wardRadius().ifPresent(radius -> lines.add("Destroys bullets within " + tiles(radius)));
        lines.add(spec.energy() + " energy, every " + seconds(spec.cooldownSeconds()));
        return List.copyOf(lines);
    }

    private static String timing(SkillSpec.Pulses pulses) {
        String delay = pulses.afterSeconds() > 0 ? "After " + seconds(pulses.afterSeconds()) : "";
        if (pulses.count() == 1) {
            return delay.isEmpty() ? "At once:" : delay + ":";
        }
        return delay + (delay.isEmpty() ? "" : ", ") + pulses.count() + " times, " + seconds(pulses.everySeconds())
                + " apart:";
    }
}
