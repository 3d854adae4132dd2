package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Every enemy. One that is killed keeps its row, with no health, until the end of the tick. */
public final class Enemies extends DenseTable {
    /** Sight lines and searches are the dearest part of an enemy, so each thinks only this often. */
    public static final int THINK_EVERY_TICKS = 8;

    /** A shove goes this many times as far as it does in its first tick. */
    public static final int SHOVE_REACH_IN_TICKS = 5;

    private static final int CAPACITY = 2560;
    private static final List<Stance> STANCES = List.of(Stance.values());
    private static final int AWAKE_STANCES = STANCES.stream()
            .filter(Stance::isAwake)
            .mapToInt(stance -> 1 << STANCES.indexOf(stance))
            .sum();

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");

    /** The centre and size of the body, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y"), radius = fixed("radius");

    /** The height of its feet, and what that gains in each tick of a fall. */
    public final int[] z = fixed("z"), vz = fixed("vz");

    /** The intended move in each tick, before slowness, walls and crowding. */
    public final int[] vx = fixed("vx"), vy = fixed("vy");

    /** The way that it faces, and the way that it is turning to. */
    public final int[] facing = angle("facing"), gaze = angle("gaze");

    /** Health now and at birth. */
    public final int[] hp = integer("hp"), maxHp = integer("maxHp");

    /** A factor on the damage of its bullets and strikes. */
    public final int[] power = fixed("power");
    /** A factor on its speed and its rate of fire. */
    public final int[] pace = fixed("pace");
    /** The share of damage that it shrugs off. At 1 it cannot be hurt. */
    public final int[] armour = fixed("armour");
    /** What is left of a shove, in tiles a tick, beside its own move. */
    public final int[] shoveX = fixed("shoveX"), shoveY = fixed("shoveY");
    /** The share of its speed that it has lost. At 1 it is frozen, and does not fire either. */
    public final int[] slowness = fixed("slowness");
    /** What is left of a freeze, or of the spell after one in which it cannot freeze again. */
    public final int[] stasisTicks = integer("stasisTicks");
    /** 1 for a boss, else 0. */
    public final int[] boss = integer("boss");

    /** The pilot it has in sight, or whose lure it has, or {@link Pilots#NOBODY}. */
    public final int[] target = integer("target");
    /** Where its quarry was when it last thought, seen or not. */
    public final int[] quarryX = fixed("quarryX"), quarryY = fixed("quarryY"), quarryZ = fixed("quarryZ");
    /** The tick until which it keeps its stance, whatever its tactic. */
    public final int[] stanceEndTick = integer("stanceEndTick");
    /** Its claim on a place round its target, or 0. */
    public final int[] slot = integer("slot");

    /** The number of its next volley, and the wait for it. */
    public final int[] volley = integer("volley"), cooldownTicks = integer("cooldownTicks");
    /** The ticks from which it may next strike, and next use its role. */
    public final int[] strikeTick = integer("strikeTick"), roleTick = integer("roleTick");
    /** For a boss, the tick from which it may next follow its personality, and the waypoint that it is bound for. */
    public final int[] habitTick = integer("habitTick"), waypoint = integer("waypoint");
    /** Its place in its breed's {@link Breed#forms}. */
    public final int[] phase = integer("phase");
    /** How many times it has been raised from the dead. */
    public final int[] rises = integer("rises");

    /** Its number in {@link #kinds}. */
    public final int[] kind;

    /** What the content defines. */
    public final Catalog<EnemySpec> kinds;

    private final int[] stance = enumerated("stance", labels(Stance.values()));
    private final int[] marks = flags("marks", labels(Mark.values()));
    /** The seat of the pilot that it stands in for, plus one; or 0. */
    private final int[] standsFor = integer("standsFor");

    private final Breed[] breeds;

    /** Declares the table. */
    public Enemies(State state, Catalog<EnemySpec> kinds) {
        super(state, "enemies", CAPACITY);
        this.kinds = kinds;
        kind = enumerated("kind", kinds.ids());
        breeds = new Breed[kinds.size()];
        Arrays.setAll(breeds, number -> new Breed(kinds.get(number)));
    }

    /** Adds an enemy with its kind's health times a factor, and returns its row or {@link #NO_ROW}. */
    public int spawn(int kindNumber, int atX, int atY, int healthFactor) {
        int enemy = add();
        if (enemy != NO_ROW) {
            kind[enemy] = kindNumber;
            x[enemy] = atX;
            y[enemy] = atY;
            radius[enemy] = spec(enemy).radius();
            maxHp[enemy] = Scale.amount(spec(enemy).health(), healthFactor);
            hp[enemy] = maxHp[enemy];
            power[enemy] = Fixed.ONE;
            pace[enemy] = Fixed.ONE;
            armour[enemy] = form(enemy).armour();
            target[enemy] = Pilots.NOBODY;
            cooldownTicks[enemy] = Warning.TICKS;
            setStance(enemy, spec(enemy).wakeRange().isPresent() ? Stance.DORMANT : Stance.IDLE);
        }
        return enemy;
    }

    /** The first row whose turn it is to think in a tick. The others follow {@link #THINK_EVERY_TICKS} rows apart. */
    public static int firstThinker(int tick) {
        return tick % THINK_EVERY_TICKS;
    }

    /** The numbers of an enemy's kind. */
    public EnemySpec spec(int enemy) {
        return kinds.get(kind[enemy]);
    }

    /** The habits of an enemy's kind. */
    public Breed breed(int enemy) {
        return breeds[kind[enemy]];
    }

    /** The habits of a kind. */
    public Breed breedOfKind(int kindNumber) {
        return breeds[kindNumber];
    }

    /** What an enemy fights with now. */
    public Breed.Form form(int enemy) {
        return breed(enemy).forms().get(phase[enemy]);
    }

    /** Whether an enemy has not been killed in this tick. */
    public boolean isAlive(int enemy) {
        return hp[enemy] > 0;
    }

    /** Makes a row a pilot's stand-in, so that attacks which look for enemies meet that pilot. */
    public void standIn(int enemy, int pilot) {
        standsFor[enemy] = pilot + 1;
    }

    /** The pilot that a row stands in for, or {@link Pilots#NOBODY} for a true enemy. */
    public int pilotOf(int enemy) {
        return standsFor[enemy] - 1;
    }

    /** Whether a pilot's attacks can meet a row: it is alive, and is not their own stand-in. */
    public boolean isFoeOf(int enemy, int pilot) {
        return isAlive(enemy) && pilotOf(enemy) != pilot;
    }

    /** Whether an enemy's {@link #stance} lets it move and fire. */
    public boolean isAwake(int enemy) {
        return (AWAKE_STANCES & (1 << stance[enemy])) != 0;
    }

    /** Whether an enemy is alive, awake and not frozen. */
    public boolean canAct(int enemy) {
        return isAlive(enemy) && isAwake(enemy) && slowness[enemy] < Fixed.ONE;
    }

    /** Whether an enemy has died before. Killing it again earns nothing. */
    public boolean isRaised(int enemy) {
        return rises[enemy] > 0;
    }

    /** Whether an enemy is gathering a burst or is in the middle of one. */
    public boolean isFiring(int enemy) {
        return cooldownTicks[enemy] < Warning.TICKS;
    }

    /** What an enemy is doing. */
    public Stance stance(int enemy) {
        return STANCES.get(stance[enemy]);
    }

    /** Changes what an enemy is doing, until it next thinks after its {@link #stanceEndTick}. */
    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    public void setStance(int enemy, Stance next) {
        stance[enemy] = next.ordinal();
    }

    /** Whether a mark is on an enemy. */
    public boolean is(int enemy, Mark mark) {
        return (marks[enemy] & mark.bit()) != 0;
    }

    /** Puts a mark on an enemy, or takes it off. */
    public void mark(int enemy, Mark mark, boolean isOn) {
        marks[enemy] = isOn ? marks[enemy] | mark.bit() : marks[enemy] & ~mark.bit();
    }

    /** From an enemy's centre to a point, to compare with {@link Fixed#square}. */
    public long distanceSquared(int enemy, int pointX, int pointY) {
        return Fixed.lengthSquared(pointX - x[enemy], pointY - y[enemy]);
    }

    /** The direction from an enemy's centre to a point. */
    public int bearing(int enemy, int pointX, int pointY) {
        return Fixed.atan2(pointY - y[enemy], pointX - x[enemy]);
    }

    private static List<String> labels(Enum<?>[] constants) {
        return Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
