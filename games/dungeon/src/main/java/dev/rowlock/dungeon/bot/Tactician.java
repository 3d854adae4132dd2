package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.Salvo;
import dev.rowlock.dungeon.skill.Skill;
import dev.rowlock.dungeon.skill.SkillSlots;
import dev.rowlock.dungeon.skill.SkillSpec;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Uses skills, the flask and the block. It judges a skill by what it does, so it can play a class that it has never met. */
final class Tactician implements Habit {
    /** Longer than a press takes to arrive, so that one decision is one press. */
    private static final int PATIENCE_TICKS = 2 * Ticks.PER_SECOND / 3;

    private static final int NO_SLOT = -1;
    private static final int BULLETS_WORTH_A_WARD = 6;
    /** Bullets this far outside a ward will soon be inside it. */
    private static final int WARD_MARGIN = Fixed.ONE;
    /** Beyond this a fan of shots has spread too thin. */
    private static final int FAN_RANGE = Fixed.of(7);

    private final World world;
    private final Pilots pilots;
    private final Classes classes;
    private final int pilot;
    private final Blocker blocker;
    private final Timer patience;

    Tactician(World world, int pilot, Foresight foresight) {
        this.world = world;
        this.pilot = pilot;
        pilots = world.pilots();
        classes = world.classes();
        blocker = new Blocker(world, pilot, foresight);
        patience = new Timer(world, PATIENCE_TICKS);
    }

    @Override
    public void practise(int target, Intent intent) {
        intent.set(classes.controls.block, blocker.wantsBlock());
        if (!world.stage().isHub() && !patience.isRunning() && press(target, intent)) {
            patience.start();
        }
    }

    private boolean press(int target, Intent intent) {
        if (isHurt() && classes.flasks.refusal(pilot) == null) {
            return intent.press(classes.controls.drink);
        }
        int slot = target == Table.NO_ROW ? NO_SLOT : dearestAptSlot(target);
        return slot != NO_SLOT && classes.refusal(pilot, slot) == null && intent.press(classes.controls.use, slot);
    }

    /** It may be one that the pilot cannot yet afford: saving for that keeps cheap skills from starving the rest. */
    private int dearestAptSlot(int target) {
        int dearest = NO_SLOT;
        int highestCost = -1;
        for (int slot = 0; slot < SkillSlots.PER_PILOT; slot++) {
            Refusal refusal = classes.refusal(pilot, slot);
            if (refusal == null || refusal == Refusal.EMPTY) {
                Skill skill = classes.skill(classes.skillIn(pilot, slot));
                if (skill.spec().energy() > highestCost && isApt(skill, target)) {
                    dearest = slot;
                    highestCost = skill.spec().energy();
                }
            }
        }
        return dearest;
    }

    private boolean isApt(Skill skill, int target) {
        SkillSpec spec = skill.spec();
        if (spec.rushSeconds().isPresent()) {
            int length = Fixed.mul(spec.rushSeconds().get(), pilots.spec.dash().speed());
            return !isHurt() && world.enemies().boss[target] == 0 && isWithin(target, length);
        } else if (spec.reach().isPresent()) {
            return isWithin(target, spec.reach().get()) && (isPressed() || isBrimming());
        } else if (spec.radius() > 0) {
            boolean isOnlyWard = spec.blast().isEmpty() && spec.web().isEmpty();
            return isWardWorthwhile(spec)
                    || (!isOnlyWard && Threat.within(world, pilot, spec.radius()) >= (isBrimming() ? 1 : 2));
        } else if (skill.salvo().isPresent()) {
            Salvo salvo = skill.salvo().get();
            return isWithin(
                    target,
                    salvo.volley().shots() > 1 ? FAN_RANGE : salvo.weapon().range());
        }
        boolean isOnlyRemedy = skill.item() != Skill.NONE
                && world.loot().items.kinds.get(skill.item()).boon().isEmpty();
        return isOnlyRemedy ? isHurt() : isPressed() || isBrimming();
    }

    private boolean isWardWorthwhile(SkillSpec spec) {
        if (spec.wardRadius().isEmpty()) {
            return false;
        }
        Bullets bullets = world.foes().bullets;
        long reachSquared = Fixed.square(spec.wardRadius().get() + WARD_MARGIN);
        int near = 0;
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            near += pilots.distanceSquared(pilot, bullets.x[bullet], bullets.y[bullet]) < reachSquared ? 1 : 0;
        }
        return near >= BULLETS_WORTH_A_WARD;
    }

    private boolean isWithin(int target, int distance) {
        return Blast.reaches(world.core(), pilot, target, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot], distance);
    }

    private boolean isPressed() {
        return Threat.within(world, pilot, Threat.NEAR) >= Threat.CROWD;
    }

    /** Energy that is not spent now would be wasted. */
    private boolean isBrimming() {
        return classes.vocations.energy[pilot] == classes.vocations.maxEnergy;
    }

    private boolean isHurt() {
        return pilots.hp[pilot] < pilots.maxHp(pilot) / 2;
    }
}
