package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.core.Schedule;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.hull.Choices;
import dev.rowlock.dungeon.hull.Hulls;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.profile.ProfileLayout;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Classes and their skills, the flask and the block. */
public final class Classes {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(ClassesSpec.FILE);
    /** Stands for no skill. */
    public static final int NO_SKILL = -1;
    /** The name of the class in a saved character. */
    public static final String SAVED_AS = "class";

    /** Every skill, whether a class has it or gear grants it. */
    public final Catalog<SkillSpec> skills;
    /** Each pilot's class and energy. */
    public final Vocations vocations;
    /** Their cooldowns, and the skills in progress. */
    public final SkillSlots slots;
    /** Their flasks. */
    public final Flasks flasks;
    /** Their blocks. */
    public final Blocks blocks;
    /** How they use these. */
    public final SkillControls controls;
    /** How they change class. */
    public final ClassCommand choose;
    /** What comes of it. */
    public final SkillEvents events;

    private final List<Skill> resolved;
    private final Casting casting;

    /** Declares the feature. */
    public Classes(Core core, ProfileLayout layout, Arsenal arsenal, Foes foes, Hulls hulls, Drones drones, Loot loot) {
        Rules rules = core.rules;
        ClassesSpec spec = rules.content().read(ClassesSpec.FILE, ClassesSpec.class);
        skills = new Catalog<>(ClassesSpec.FILE, "skill", spec.skills());
        resolved = spec.skills().entrySet().stream()
                .map(entry ->
                        Skill.of(entry.getKey(), entry.getValue(), arsenal.armoury, loot.items, drones.bays.kinds))
                .toList();
        vocations = new Vocations(rules.state(), spec, skills);
        slots = new SkillSlots(rules.state(), skills.ids());
        flasks = new Flasks(core, spec.flask(), loot);
        blocks = new Blocks(rules.state(), spec.block(), core.pilots);
        controls = new SkillControls(rules.input());
        events = new SkillEvents(rules, skills.ids());
        choose = rules.command(new ClassCommand(vocations, hulls.fleet, events.chosen));

        var salvoes = new Salvoes(core.pilots, arsenal, new Aiming(core));
        var deflection = new Deflection(core, foes.bullets, arsenal.shots);
        var effects = new SkillEffects(core, salvoes, deflection, drones, loot);
        casting = new Casting(core.pilots, resolved, vocations, slots, effects, events);
        Salvo rebound = Salvo.of(spec.block().reflection(), arsenal.armoury, "block.reflection");

        layout.id(SAVED_AS, vocations.kind, vocations.kinds.ids());
        addHooks(core, vocations.kinds.resolve(ClassesSpec.FILE, "starting", spec.starting()));
        loot.onRefusal(pilot -> arsenal.tallies.add(pilot, Count.REFUSALS, 1));
        addSystems(
                core.schedule,
                new SkillPresses(core.pilots, controls, casting, flasks, events, arsenal.tallies),
                new Reflection(core.pilots, blocks, vocations, deflection, salvoes, rebound, events.reflected));
    }

    /**
     * Lets a feature fill each pilot's {@link SkillSlots#GRANTED} slot. The granter is asked whenever that matters, and
     * answers with a number in {@link #skills} or {@link #NO_SKILL}. It is simulation code.
     */
    public void grantedBy(IntUnaryOperator granter) {
        casting.grantedBy(granter);
    }

    /** The number of the skill in one of a pilot's slots, or {@link #NO_SKILL}. */
    public int skillIn(int pilot, int slot) {
        return casting.skillIn(pilot, slot);
    }

    /** A skill, with the weapon, item and drone that it names. */
    public Skill skill(int number) {
        return resolved.get(number);
    }

    /** Why a pilot cannot use a slot now, or null if they can. */
    public @Nullable Refusal refusal(int pilot, int slot) {
        return casting.refusal(pilot, slot);
    }

    private void addHooks(Core core, int starting) {
        core.pilots.stats.derivedFrom(vocations);
        core.pilots.stats.derivedFrom(blocks);
        Choices.startWith(core, vocations.kind, starting);
        core.enrolment.onEnrol(pilot -> vocations.energy[pilot] = vocations.maxEnergy);
        core.enrolment.onEnrol(slots::reset);
        core.enrolment.onEnrol(flasks::fill);
        core.enrolment.onEnrol(blocks::clearRow);
        core.stage.onLeave(slots::endAll);
    }

    private void addSystems(Schedule schedule, SkillPresses presses, Reflection reflection) {
        // Before pilots move, so that a block slows them from its first tick.
        schedule.add(Phase.INDEX, "blocks", () -> {
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                blocks.hold(pilot, controls.block.isHeld(pilot));
            }
        });
        schedule.add(Phase.PILOTS_ACT, "skills", presses);
        schedule.add(Phase.PILOTS_ACT, "reflection", reflection);
        schedule.add(Phase.AFTERMATH, "flasks", flasks::countKills);
    }
}
