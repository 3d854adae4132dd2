package dev.rowlock.bench.artemis;

import com.artemis.PooledComponent;

/** Artemis makes components by reflection, so they are public. A spawn sets every field, so none needs resetting. */
public final class Components {
    private Components() {}

    /** The centre, in tiles. */
    public static final class Position extends PooledComponent {
        public float x;
        public float y;

        void set(Position other) {
            x = other.x;
            y = other.y;
        }

        @Override
        protected void reset() {}
    }

    /** A bullet's move in each tick, and the moves that it has left. */
    public static final class Flight extends PooledComponent {
        public float vx;
        public float vy;
        public int ticksLeft;

        void set(Flight other) {
            vx = other.vx;
            vy = other.vy;
            ticksLeft = other.ticksLeft;
        }

        @Override
        protected void reset() {}
    }

    /** The hits that an enemy can still take. */
    public static final class Health extends PooledComponent {
        public int left;

        void set(Health other) {
            left = other.left;
        }

        @Override
        protected void reset() {}
    }

    /** Marks a bullet that hits enemies. */
    public static final class Friendly extends PooledComponent {
        @Override
        protected void reset() {}
    }
}
