package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.FloorStyle;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Lays out the hub or a floor, and moves the party there. */
final class Places {
    private final Delve delve;
    private final Core core;
    private final Tallies tallies;
    private final Party party;
    private final Garrison garrison;
    private final DepthLottery styles;
    private final RandomStream random;
    private final List<Runnable> furnishers = new ArrayList<>();

    /** By dungeon. */
    private final int[] bossKinds;

    /** By style. */
    private final int[] noticeFactors;

    Places(Delve delve, Core core, Foes foes, Tallies tallies, Party party) {
        this.tallies = tallies;
        this.delve = delve;
        this.core = core;
        this.party = party;
        garrison = new Garrison(core, foes, delve.floor, delve.spec.garrison());
        noticeFactors = new int[delve.floor.styles.size()];
        styles = new DepthLottery(delve.spec.styles(), this::resolveStyle);
        random = core.rules.state().random("floorStyles");
        bossKinds = new int[delve.dungeons.size()];
        Arrays.setAll(bossKinds, this::resolveBoss);
    }

    void onLaidOut(Runnable furnisher) {
        furnishers.add(furnisher);
    }

    void goHome() {
        core.stage.begin(Stage.Kind.HUB);
        delve.hub.layOut();
        for (int dungeon = 0; dungeon < delve.dungeons.size(); dungeon++) {
            int place = delve.dungeons.get(dungeon).portal();
            delve.portals.open(delve.hub.portalX(place), delve.hub.portalY(place), dungeon, 1);
        }
        party.comeHome();
        settle();
    }

    void goDown(int dungeonNumber, int depth) {
        Stage stage = core.stage;
        Floor floor = delve.floor;
        DelveSpec.Dungeon dungeon = delve.dungeons.get(dungeonNumber);
        if (stage.isHub()) {
            delve.journey.setOut();
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                tallies.startRun(pilot);
            }
        }
        delve.journey.dungeon.set(dungeonNumber);
        delve.journey.depth.set(depth);
        int style = styles.draw(random, depth);
        stage.begin(Stage.Kind.FLOOR);
        stage.depth.set(depth);
        stage.lootFactor.set(dungeon.lootFactor());
        stage.noticeFactor.set(noticeFactors[style]);
        floor.generate(dungeon.lair(), style);
        int entrance = floor.entrance.get();
        floor.rooms.visited[entrance] = 1;
        party.descendTo(floor.rooms.centreX(entrance), floor.rooms.centreY(entrance));
        garrison.muster(dungeon, delve.difficulty(), bossKinds[dungeonNumber], core.pilots.livingCount());
        settle();
    }

    private void settle() {
        delve.journey.arrive();
        for (int i = 0; i < furnishers.size(); i++) {
            furnishers.get(i).run();
        }
    }

    private int resolveStyle(String id) {
        List<String> ids = delve.floor.styles.stream().map(FloorStyle::id).toList();
        int style = ids.indexOf(id);
        if (style < 0) {
            throw ContentException.unknownName(DelveSpec.FILE, "styles", "style", id, ids);
        }
        noticeFactors[style] =
                Objects.requireNonNull(delve.spec.styles().get(id)).noticeFactor();
        return style;
    }

    private int resolveBoss(int dungeon) {
        String place = "dungeons." + delve.dungeons.ids().get(dungeon) + ".boss";
        String id = delve.dungeons.get(dungeon).boss();
        int kind = core.enemies.kinds.resolve(DelveSpec.FILE, place, id);
        if (!core.enemies.breedOfKind(kind).isHostile()) {
            throw new ContentException(DelveSpec.FILE, place, "\"" + id + "\" cannot be fought; name a hostile enemy");
        }
        return kind;
    }
}
