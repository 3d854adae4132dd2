package example.skirmish.rules;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.state.RandomStream;

/** Every two seconds, selects the units that have no orders and sends them to the enemy's camp by way of the middle. */
final class Commander implements Bot {
    private static final int ORDER_EVERY_TICKS = 40;

    private final Battle battle;
    private final int pilot;
    private final RandomStream random;
    private final Command command;
    private int ticks;

    Commander(Battle battle, int pilot, long seed) {
        this.battle = battle;
        this.pilot = pilot;
        random = RandomStream.outsideState(seed, pilot);
        command = battle.march.newCommand();
    }

    @Override
    public void think(Intent intent) {
        if (++ticks % ORDER_EVERY_TICKS == 0) {
            intent.send(orderIdle(Battle.WIDTH / 2, random.between(Battle.HEIGHT / 3, 2 * Battle.HEIGHT / 3), false));
            intent.send(orderIdle(Battle.campX(1 - pilot), Battle.HEIGHT / 2, true));
        }
    }

    private Command orderIdle(int x, int y, boolean isQueued) {
        Units units = battle.units;
        battle.march.aim(command, x, y, isQueued);
        for (int slot = 0; slot < units.extent(); slot++) {
            if (units.isOwnedBy(slot, pilot) && units.goalsX.size(slot) == 0) {
                battle.march.enlist(command, units.handleOf(slot));
            }
        }
        return command;
    }
}
