package example.skirmish.rules;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import java.util.Optional;

/** A strategy game for two, at 20 ticks a second. It has no controls and no presenter: only commands. */
public final class Skirmish implements Game<Battle> {
    @Override
    public String id() {
        return "skirmish";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public int tickRate() {
        return 20;
    }

    @Override
    public int maxPilots() {
        return Battle.SIDES;
    }

    @Override
    public Battle define(Rules rules) {
        return new Battle(rules);
    }

    @Override
    public Optional<Bot> bot(Battle battle, int pilot, long seed) {
        return Optional.of(new Commander(battle, pilot, seed));
    }
}
