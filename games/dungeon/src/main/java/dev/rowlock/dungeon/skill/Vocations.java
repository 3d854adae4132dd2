package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** Each pilot's class, and the energy that its skills spend. */
public final class Vocations extends FixedTable implements StatSource {
    /** Its number in {@link #kinds}. */
    public final int[] kind;
    /** What the pilot has now, as Q16.16. */
    public final int[] energy = fixed("energy");
    /** The most that anyone has, as Q16.16. */
    public final int maxEnergy;
    /** What the content defines. */
    public final Catalog<ClassSpec> kinds;

    /** By class, then by slot. */
    private final int[][] skills;

    Vocations(State state, ClassesSpec spec, Catalog<SkillSpec> skillSpecs) {
        super(state, "vocations", Pilots.SEATS);
        kinds = new Catalog<>(ClassesSpec.FILE, "class", spec.classes());
        kind = enumerated("class", kinds.ids());
        maxEnergy = Fixed.of(spec.energy());
        skills = new int[kinds.size()][ClassSpec.SKILLS];
        for (int number = 0; number < kinds.size(); number++) {
            for (int slot = 0; slot < ClassSpec.SKILLS; slot++) {
                String place = "classes." + kinds.ids().get(number) + ".skills[" + slot + "]";
                skills[number][slot] = skillSpecs.resolve(
                        ClassesSpec.FILE, place, kinds.get(number).skills().get(slot));
            }
        }
    }

    /** The number of one of a class's own skills. */
    public int skillOf(int classNumber, int slot) {
        return skills[classNumber][slot];
    }

    @Override
    public long added(int pilot, Stat stat) {
        return kinds.get(kind[pilot]).stats().addedTo(stat);
    }

    @Override
    public int factor(int pilot, Stat stat) {
        return kinds.get(kind[pilot]).stats().factorOn(stat);
    }

    void energise(int pilot, int amount) {
        energy[pilot] = Math.min(energy[pilot] + amount, maxEnergy);
    }

    void recharge(int pilot) {
        energise(pilot, Ticks.shareOf(kinds.get(kind[pilot]).energyPerSecond()));
    }
}
