package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.emitter.Routine;
import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of enemy, in tiles and seconds. Its {@link Breed} fills in what is left out.
 *
 * @param circleDistance how near to its quarry it wants to be
 * @param noticeRange how far it sees while idle
 * @param wakeRange if given, it lies dormant until a pilot is this near
 * @param emitters used in turn, over and over; a boss has its phases' instead, and a dummy has none
 */
public record EnemySpec(
        @Range(min = "1", max = "10000000") int health,
        @FixedPoint @Range(min = "0.1", max = "1.5") int radius,
        @FixedPoint @Range(min = "0", max = "30") int speed,
        @FixedPoint @Range(min = "0", max = "100") int circleDistance,
        @Range(min = "0", max = "1000000") int experience,
        @FixedPoint @Range(min = "1", max = "15") Optional<Integer> noticeRange,
        @FixedPoint @Range(min = "0", max = "15") Optional<Integer> wakeRange,
        @FixedPoint @Range(min = "0", max = "0.9") Optional<Integer> armour,
        Optional<Tactic> tactic,
        Optional<Opener> opener,
        Optional<Role> role,
        Optional<List<Emitter>> emitters,
        Optional<Strike> strike,
        Optional<BossSpec> boss) {
    /** Where the content keeps them. */
    public static final String FILE = "enemies.json";

    /** Requires an emitter of every hostile, and refuses keys that would be ignored. */
    public EnemySpec {
        emitters = emitters.map(List::copyOf);
        boolean isArmed = emitters.isPresent() || strike.isPresent();
        if (role.orElse(null) instanceof Role.Dummy) {
            if (isArmed || boss.isPresent()) {
                throw new IllegalArgumentException("a dummy is harmless, so leave out emitters, strike and boss");
            }
        } else if (boss.isEmpty()) {
            Routine.requireUsable(emitters.orElse(List.of()));
        } else if (isArmed || armour.isPresent() || tactic.isPresent()) {
            throw new IllegalArgumentException(
                    "a boss follows its phases, so leave out emitters, strike, armour and tactic");
        }
    }

    /** Reads every kind. */
    public static Catalog<EnemySpec> catalog(Content content) {
        return new Catalog<>(FILE, "enemy", content.read(FILE, Listing.class).enemies());
    }

    /** What an enemy does for a while on first seeing a pilot, before its tactic takes over. */
    public record Opener(
            Stance stance,
            @FixedPoint @Range(min = "0.1", max = "10") int seconds) {
        /** Requires something to do. */
        public Opener {
            if (!stance.isAwake()) {
                throw new IllegalArgumentException("an opener cannot be idle or dormant; use attack to stand still");
            }
        }
    }

    record Listing(Map<String, EnemySpec> enemies) {}
}
