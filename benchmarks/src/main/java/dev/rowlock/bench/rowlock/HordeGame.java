package dev.rowlock.bench.rowlock;

import dev.rowlock.bench.workload.Size;
import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.TileMap;

/** Four players who walk by themselves, a crowd that chases them, and two clouds of bullets. */
record HordeGame(Size size) implements Game<Score> {
    @Override
    public String id() {
        return "horde";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Score define(Rules rules) {
        TileMap map = Workload.declareMap(rules.state());
        var score = new Score(rules.state());
        var players = new Players(rules, map);
        var grid = new Grid(map, size.enemies());
        var enemies = new Enemies(rules, size, map, grid, players, score);
        var shots = new Shots(rules.state(), size, map, grid, players, enemies, score);
        var bullets = new Bullets(rules.state(), size, map, players, enemies, score);

        rules.system("players", players::walk);
        rules.system("grid", enemies::index);
        rules.system("shots", shots::fly);
        rules.system("bullets", bullets::fly);
        rules.system("steering", enemies::steer);
        rules.system("separation", enemies::separate);
        rules.system("movement", enemies::move);
        return score;
    }
}
