package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.emitter.Routine;
import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of enemy as the systems read it in every tick: its spec with the defaults filled in, and phase by phase. */
public final class Breed {
    private static final int USUAL_NOTICE_RANGE = Fixed.of(9);
    private static final int USUAL_DEGREES_PER_SECOND = Fixed.of(540);

    /** How far it notices a pilot from while idle, and while dormant, in tiles. */
    public final int noticeRange, wakeRange;
    /** Tiles a second, at its usual pace. */
    public final int speed;
    /** The most that it turns in a tick. */
    public final int turn;
    /** How it fights, unless it is a boss. */
    public final Tactic tactic;
    /** What else it does, if anything. */
    public final @Nullable Role role;
    /** Its phases and personality, if it has them. */
    public final @Nullable BossSpec boss;

    private final List<Form> forms;

    Breed(EnemySpec spec) {
        noticeRange = spec.noticeRange().orElse(USUAL_NOTICE_RANGE);
        wakeRange = spec.wakeRange().orElse(0);
        speed = spec.speed();
        role = spec.role().orElse(null);
        boss = spec.boss().orElse(null);
        int degreesPerSecond =
                role instanceof Role.ShieldBearer shield ? shield.degreesPerSecond() : USUAL_DEGREES_PER_SECOND;
        turn = Ticks.shareOf(Fixed.angleOfDegrees(degreesPerSecond));
        tactic = spec.tactic().orElse(role instanceof Role.ShieldBearer ? Tactic.CHARGER : Tactic.SKIRMISHER);
        forms = boss == null
                ? List.of(new Form(
                        new Routine(spec.emitters().orElse(List.of())),
                        spec.strike(),
                        spec.armour().orElse(0)))
                : boss.phases().stream()
                        .map(phase -> new Form(new Routine(phase.emitters()), phase.strike(), phase.armour()))
                        .toList();
    }

    /** Whether it is anything but a dummy. */
    public boolean isHostile() {
        return !(role instanceof Role.Dummy);
    }

    /** Its form in each phase. An enemy that is no boss has one. */
    public List<Form> forms() {
        return forms;
    }

    /** What an enemy fights with during one phase. */
    public record Form(Routine routine, Optional<Strike> strike, int armour) {}
}
