package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Starts skills as pilots ask, or tells them why not, and keeps those in progress pulsing. */
final class Casting {
    private final Pilots pilots;
    private final List<Skill> skills;
    private final Vocations vocations;
    private final SkillSlots slots;
    private final SkillEffects effects;
    private final SkillEvents events;
    private final List<IntUnaryOperator> granters = new ArrayList<>();

    Casting(
            Pilots pilots,
            List<Skill> skills,
            Vocations vocations,
            SkillSlots slots,
            SkillEffects effects,
            SkillEvents events) {
        this.pilots = pilots;
        this.skills = skills;
        this.vocations = vocations;
        this.slots = slots;
        this.effects = effects;
        this.events = events;
    }

    void grantedBy(IntUnaryOperator granter) {
        granters.add(granter);
    }

    int skillIn(int pilot, int slot) {
        if (slot != SkillSlots.GRANTED) {
            return vocations.skillOf(vocations.kind[pilot], slot);
        }
        int skill = Classes.NO_SKILL;
        for (int i = 0; i < granters.size() && skill == Classes.NO_SKILL; i++) {
            skill = granters.get(i).applyAsInt(pilot);
        }
        return skill;
    }

    @Nullable
    Refusal refusal(int pilot, int slot) {
        Refusal hindrance = Refusal.ofAbility(pilots, pilot);
        if (hindrance != null) {
            return hindrance;
        }
        int number = skillIn(pilot, slot);
        if (number == Classes.NO_SKILL) {
            return Refusal.BAD_SLOT;
        }
        Skill skill = skills.get(number);
        if (slots.cooldownTicks[SkillSlots.row(pilot, slot)] > 0) {
            return Refusal.TOO_SOON;
        }
        if (vocations.energy[pilot] < Fixed.of(skill.spec().energy())) {
            return Refusal.EMPTY;
        }
        return effects.wouldServe(pilot, skill) ? null : Refusal.NEEDLESS;
    }

    void start(int pilot, int slot) {
        int row = SkillSlots.row(pilot, slot);
        slots.skill[row] = skillIn(pilot, slot);
        Skill skill = skills.get(slots.skill[row]);
        SkillSpec spec = skill.spec();
        vocations.energy[pilot] -= Fixed.of(spec.energy());
        slots.cooldownTicks[row] = spec.cooldownTicks();
        slots.pulsesLeft[row] = spec.rhythm().count();
        slots.waitTicks[row] = Ticks.of(spec.rhythm().afterSeconds());
        if (spec.reach().isPresent()) {
            Aiming aiming = effects.salvoes().aiming();
            aiming.find(pilot, spec.reach().get());
            slots.place(row, aiming.x, aiming.y, aiming.z);
        }
        events.used.emit(pilot, pilots.x[pilot], pilots.y[pilot], slots.skill[row]);
        effects.start(pilot, skill);
    }

    void passTime(int pilot) {
        for (int row = SkillSlots.row(pilot, 0); row < SkillSlots.row(pilot + 1, 0); row++) {
            slots.cooldownTicks[row] = Ticks.countDown(slots.cooldownTicks[row]);
            if (slots.pulsesLeft[row] > 0) {
                carryOn(pilot, row);
            }
        }
        vocations.recharge(pilot);
    }

    private void carryOn(int pilot, int row) {
        if (Refusal.ofAbility(pilots, pilot) != null) {
            slots.pulsesLeft[row] = 0;
            return;
        }
        Skill skill = skills.get(slots.skill[row]);
        if (skill.spec().reach().isEmpty()) {
            slots.place(row, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
        }
        if (slots.waitTicks[row] == 0) {
            slots.pulsesLeft[row]--;
            slots.waitTicks[row] = Ticks.of(skill.spec().rhythm().everySeconds());
            events.pulsed.emit(row, slots.x[row], slots.y[row], slots.skill[row], slots.z[row]);
            effects.pulse(pilot, skill, slots.x[row], slots.y[row], slots.z[row]);
        }
        slots.waitTicks[row]--;
    }
}
