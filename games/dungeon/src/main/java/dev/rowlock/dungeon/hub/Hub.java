package dev.rowlock.dungeon.hub;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.floor.Blueprint;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import java.util.List;

/** Builds the hub from its plan, in the middle of the map, and tells where things stand in it. */
public final class Hub {
    private static final List<Station> STATIONS = List.of(Station.values());

    /** The tiles, as content draws them. */
    public final Blueprint plan;
    /** The tile of the map on which the plan's first one lies. */
    public final int left, top;
    /** What there is to shoot at. */
    public final Dummy dummy;

    private final Core core;
    private final Foes foes;
    private final int dummyKind;

    /** Declares the dummy, whose id is blamed on the file if there is no such enemy. */
    public Hub(Core core, Foes foes, HubSpec spec, String fileName) {
        this.core = core;
        this.foes = foes;
        plan = spec.plan();
        left = (core.stage.map.width() - plan.width()) / 2;
        top = (core.stage.map.height() - plan.height()) / 2;
        dummyKind = core.enemies.kinds.resolve(fileName, "hub.dummy", spec.dummy());
        dummy = new Dummy(core);
    }

    /** Builds it into a stage that has just begun, and is all wall. */
    public void layOut() {
        plan.stamp(core.stage.map.walls(), left, top);
        for (int station = 0; station < STATIONS.size(); station++) {
            char mark = HubSpec.STATIONS.charAt(station);
            core.stations.place(STATIONS.get(station), x(mark), y(mark));
        }
        dummy.watch(foes.spawn(dummyKind, x(HubSpec.DUMMY), y(HubSpec.DUMMY)));
    }

    /** The x of the middle of the ring on which pilots arrive. */
    public int startX() {
        return x(HubSpec.START);
    }

    /** The y of the middle of that ring. */
    public int startY() {
        return y(HubSpec.START);
    }

    /** The x of the stone at which the party chooses its difficulty. */
    public int waystoneX() {
        return x(HubSpec.WAYSTONE);
    }

    /** The y of that stone. */
    public int waystoneY() {
        return y(HubSpec.WAYSTONE);
    }

    /** Whether a pilot is alive, in the hub and within reach of the waystone. */
    public boolean isAtWaystone(int pilot) {
        return core.stage.isHub()
                && core.pilots.isAlive(pilot)
                && core.pilots.distanceSquared(pilot, waystoneX(), waystoneY()) <= Fixed.square(Stations.REACH);
    }

    /** The x of a place for a portal, from 1 to 9, that the plan has. */
    public int portalX(int number) {
        return x(HubSpec.portalMark(number));
    }

    /** The y of that place. */
    public int portalY(int number) {
        return y(HubSpec.portalMark(number));
    }

    private int x(char mark) {
        return TileMap.centreOf(left + plan.columnOf(mark));
    }

    private int y(char mark) {
        return TileMap.centreOf(top + plan.rowOf(mark));
    }
}
