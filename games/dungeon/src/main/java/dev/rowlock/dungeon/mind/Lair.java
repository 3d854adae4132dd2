package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;

/** The room that bosses keep to. It binds no other enemy. */
public record Lair(Stage stage, Enemies enemies) {
    /** The nearest x at which an enemy may stand. */
    public int confineX(int enemy, int x) {
        return confine(enemy, x, stage.lairLeft.get(), stage.lairRight.get());
    }

    /** The nearest y at which an enemy may stand. */
    public int confineY(int enemy, int y) {
        return confine(enemy, y, stage.lairTop.get(), stage.lairBottom.get());
    }

    /** Whether an enemy may stand at a point, walls aside. */
    public boolean admits(int enemy, int x, int y) {
        return confineX(enemy, x) == x && confineY(enemy, y) == y;
    }

    private int confine(int enemy, int position, int low, int high) {
        int radius = enemies.radius[enemy];
        return enemies.boss[enemy] == 0 ? position : Math.max(low + radius, Math.min(position, high - radius));
    }
}
