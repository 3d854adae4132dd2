package dev.rowlock.bench.dungeon;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The dungeon with bots whose aim wanders by up to six degrees on every tick, as if a mouse never rested. */
final class Restless implements Game<World> {
    @Override
    public String id() {
        return Bots.GAME.id();
    }

    @Override
    public int rulesVersion() {
        return Bots.GAME.rulesVersion();
    }

    @Override
    public List<LobbyOption> options() {
        return Bots.GAME.options();
    }

    @Override
    public Content content() {
        return Bots.GAME.content();
    }

    @Override
    public World define(Rules rules) {
        return Bots.GAME.define(rules);
    }

    @Override
    public Optional<Bot> bot(World world, int pilot, long seed) {
        Bot steady = Bots.GAME.bot(world, pilot, seed).orElseThrow();
        var random = new SplittableRandom(seed + pilot);
        Axis aim = world.controls().aim;
        return Optional.of(intent -> {
            steady.think(intent);
            intent.set(aim, aim.get(pilot) + random.nextInt(-Fixed.TURN / 64, Fixed.TURN / 64));
        });
    }
}
