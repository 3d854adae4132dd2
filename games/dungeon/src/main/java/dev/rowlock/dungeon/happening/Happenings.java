package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Troop;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.site.Sites;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.State;
import java.util.List;
import java.util.stream.IntStream;

/** Floor events, of which a floor has one at most, and shrines. */
public final class Happenings {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(HappeningSpec.FILE);

    /** The widest that any enemy here may be, which also leaves room round a shrine. */
    private static final int CLEARANCE = Fixed.ONE;

    /** Which event the floor has. */
    public final Fortune fortune;

    /** The loot goblin. */
    public final Goblin goblin;

    /** The altar. */
    public final Altars altars;

    /** The floor's shrines. */
    public final Shrines shrines;

    /** What they have given. */
    public final Blessings blessings;

    private final Core core;
    private final HappeningSpec spec;
    private final Sites sites;

    /** By line of the table; only a goblin's or an altar's is read. */
    private final int[] enemyKinds;

    /** Declares the feature. */
    public Happenings(Core core, Foes foes, Delve delve, Gear gear, Pets pets) {
        this.core = core;
        State state = core.rules.state();
        spec = core.rules.content().read(HappeningSpec.FILE, HappeningSpec.class);
        sites = new Sites(delve.floor, state.random("happenings"));
        fortune = new Fortune(state, spec);
        goblin = new Goblin(
                core, foes, delve.floor.rooms, gear, pets, () -> (HappeningSpec.Event.Goblin) fortune.event());
        altars = new Altars(core, foes, gear, () -> (HappeningSpec.Event.Altar) fortune.event());
        blessings = new Blessings(core, spec.shrines());
        shrines = new Shrines(core, blessings);
        enemyKinds = IntStream.range(0, fortune.entries.size())
                .map(this::resolveEnemy)
                .toArray();

        core.stage.onLeave(this::sweep);
        core.enrolment.onEnrol(blessings::withdraw);
        core.pilots.stats.derivedFrom(blessings);
        core.damage.onWound(goblin::startle);
        foes.minds.override(goblin::steer);
        delve.onLaidOut(this::furnish);
        core.schedule.add(Phase.PILOTS_ACT, "shrines", shrines::bless);
        core.schedule.add(Phase.AFTERMATH, "goblinPrize", goblin::payIfSlain);
        core.schedule.add(Phase.AFTERMATH, "altars", altars::tend);
        core.schedule.add(Phase.TIDY, "goblin", goblin::countDown);
        core.schedule.add(Phase.TIDY, "blessings", blessings::wearOff);
    }

    private void sweep() {
        fortune.clear();
        goblin.forget();
        altars.clear();
        shrines.clear();
    }

    private void furnish() {
        if (core.stage.isHub()) {
            return;
        }
        fortune.draw(core.stage.depth.get());
        if (fortune.number() != Fortune.QUIET) {
            begin(fortune.event(), enemyKinds[fortune.number()]);
        }
        for (int room = 0; room < sites.floor().rooms.size(); room++) {
            int spot = sites.claim(room, CLEARANCE, spec.shrines().chance());
            if (spot != Floor.NO_SPOT) {
                shrines.add(sites.random().below(blessings.kinds.size()), Floor.spotX(spot), Floor.spotY(spot));
            }
        }
    }

    private void begin(HappeningSpec.Event event, int enemyKind) {
        if (event instanceof HappeningSpec.Event.Frenzy frenzy) {
            madden(frenzy);
            return;
        }
        int spot = sites.claimAnywhere(CLEARANCE);
        if (spot == Floor.NO_SPOT) {
            fortune.clear();
        } else if (event instanceof HappeningSpec.Event.Goblin) {
            goblin.seat(enemyKind, Floor.spotX(spot), Floor.spotY(spot));
        } else {
            altars.raise(enemyKind, Floor.spotX(spot), Floor.spotY(spot));
        }
    }

    private void madden(HappeningSpec.Event.Frenzy frenzy) {
        Enemies enemies = core.enemies;
        core.stage.lootFactor.set(Factors.compound(core.stage.lootFactor.get(), frenzy.lootFactor()));
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.boss[enemy] == 0) {
                enemies.pace[enemy] = Fixed.mul(enemies.pace[enemy], frenzy.pace());
            }
        }
    }

    private int resolveEnemy(int line) {
        HappeningSpec.Event event = fortune.entries.get(line).event();
        String place = "events." + fortune.entries.ids().get(line) + ".event.enemy";
        if (event instanceof HappeningSpec.Event.Goblin thief) {
            return Troop.resolve(core.enemies, HappeningSpec.FILE, place, thief.enemy());
        }
        return event instanceof HappeningSpec.Event.Altar altar
                ? Troop.resolve(core.enemies, HappeningSpec.FILE, place, altar.enemy())
                : 0;
    }
}
