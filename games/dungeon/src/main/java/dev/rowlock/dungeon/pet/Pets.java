package dev.rowlock.dungeon.pet;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.loot.Leavings;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.RandomStream;
import java.util.List;

/** Minis of enemies, which a rare kill leaves. A follower has no body in the rules, so it can neither hurt nor be hurt. */
public final class Pets {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(PetSpec.FILE);

    /** Those that wait on the floor. */
    public final Strays strays;

    /** Those that pilots have. */
    public final Menageries menageries;

    /** How a pilot chooses a follower. */
    public final FollowCommand follow;

    /** A stray, whose id is the source, was left on the floor, or was taken in by a pilot. */
    public final EventType appeared, adopted;

    private final Core core;
    private final PetSpec spec;
    private final RandomStream random;

    /** Declares the feature, and its parts of a character. */
    public Pets(Core core, ProfileLayout layout) {
        this.core = core;
        Rules rules = core.rules;
        List<String> kinds = core.enemies.kinds.ids();
        spec = rules.content().read(PetSpec.FILE, PetSpec.class);
        random = rules.state().random("pets");
        strays = new Strays(rules.state(), kinds);
        menageries = new Menageries(rules.state(), layout, kinds);
        follow = rules.command(new FollowCommand(menageries, kinds.size()));
        appeared = GameEvents.located(rules, "petAppeared").enumerated("kind", kinds);
        adopted = GameEvents.located(rules, "petAdopted")
                .enumerated("kind", kinds)
                .integer("pilot");

        core.stage.onLeave(strays::clear);
        core.enrolment.onEnrol(menageries::empty);
        core.schedule.add(Phase.PILOTS_ACT, "adoption", this::offerStrays);
        core.schedule.add(Phase.AFTERMATH, "petDrops", this::rollForKills);
    }

    /** Leaves an enemy's mini where it stands, if a pilot could take it there. */
    public void leaveMiniOf(int enemy) {
        int stray = strays.add(core.enemies.kind[enemy], core.enemies.x[enemy], core.enemies.y[enemy]);
        Leavings.bringWithinReach(core, strays.x, strays.y, stray);
        appeared.emit(strays.id[stray], strays.x[stray], strays.y[stray], strays.kind[stray]);
    }

    boolean rollDrop() {
        return random.below(spec.oneKillIn()) == 0;
    }

    private void rollForKills() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (!core.enemies.isRaised(enemy) && rollDrop()) {
                leaveMiniOf(enemy);
            }
        }
    }

    private void offerStrays() {
        for (int stray = strays.size() - 1; stray >= 0; stray--) {
            int pilot = finderOf(stray);
            if (pilot != Pilots.NOBODY) {
                menageries.adopt(pilot, strays.kind[stray]);
                adopted.emit(strays.id[stray], strays.x[stray], strays.y[stray], strays.kind[stray], pilot);
                strays.remove(stray);
            }
        }
    }

    private int finderOf(int stray) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (Touch.reaches(core, pilot, strays.x[stray], strays.y[stray], spec.reach())
                    && !menageries.has(pilot, strays.kind[stray])) {
                return pilot;
            }
        }
        return Pilots.NOBODY;
    }
}
