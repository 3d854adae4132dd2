package dev.rowlock.bench.workload;

/** How many bodies a horde has. Whatever dies respawns, so the counts hold. */
public enum Size {
    S(192, 1_024),
    M(2_000, 10_000),
    L(10_000, 100_000);

    private final int enemies;
    private final int bullets;

    Size(int enemies, int bullets) {
        this.enemies = enemies;
        this.bullets = bullets;
    }

    /** The enemies that are alive in every tick. */
    public int enemies() {
        return enemies;
    }

    /** The players' shots in flight, and also the enemies' bullets. */
    public int bulletsPerSide() {
        return bullets / 2;
    }

    /** The hits that kill an enemy, which grow with the bullets so that a crowd forms at every size. */
    public int enemyHealth() {
        return bullets / 256;
    }

    /** An enemy's health at tick 0. These are staggered, or the first crowd would outlast the whole measurement. */
    public int firstHealth(int enemy) {
        return 1 + enemy % enemyHealth();
    }
}
