package dev.rowlock.dungeon.emitter;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/** Where each bullet of a volley starts and heads. */
public sealed interface Pattern {
    /** How many bullets one volley has. */
    int bullets();

    /** The direction of one bullet, given the direction of the target. */
    int heading(int aim, int volley, int bullet);

    /** How far one bullet starts to the side of its line of flight, in tiles. */
    default int sideOffset(int volley, int bullet) {
        return 0;
    }

    /** One bullet, straight at the target. */
    record Aimed() implements Pattern {
        @Override
        public int bullets() {
            return 1;
        }

        @Override
        public int heading(int aim, int volley, int bullet) {
            return aim;
        }
    }

    /** An even fan, centred on the target. */
    record Spread(
            @Range(min = "2", max = "64") int bullets,
            @FixedPoint @Range(min = "1", max = "360") int arcDegrees) implements Pattern {
        @Override
        public int heading(int aim, int volley, int bullet) {
            int arc = Fixed.angleOfDegrees(arcDegrees);
            return aim + arc * bullet / (bullets - 1) - arc / 2;
        }
    }

    /** A full circle. Every other volley flies through the gaps of the one before. */
    record Ring(@Range(min = "2", max = "64") int bullets) implements Pattern {
        @Override
        public int heading(int aim, int volley, int bullet) {
            return aim + Fixed.HALF_TURN * (2 * bullet + (volley & 1)) / bullets;
        }
    }

    /** Evenly spaced arms that turn with each volley, wherever the target is. */
    record Spiral(
            @Range(min = "1", max = "64") int bullets,
            @FixedPoint @Range(min = "-180", max = "180") int degreesPerVolley)
            implements Pattern {
        @Override
        public int heading(int aim, int volley, int bullet) {
            return Fixed.wrapAngle(volley) * Fixed.angleOfDegrees(degreesPerVolley) + Fixed.TURN * bullet / bullets;
        }
    }

    /** A line abreast, with a gap that moves one place along it with each volley. */
    record Curtain(
            @Range(min = "2", max = "64") int bullets,
            @FixedPoint @Range(min = "0.1", max = "2") int spacing,
            @FixedPoint @Range(min = "0", max = "16") int gapWidth)
            implements Pattern {
        @Override
        public int heading(int aim, int volley, int bullet) {
            return aim;
        }

        @Override
        public int sideOffset(int volley, int bullet) {
            int width = spacing * (bullets - 1) + gapWidth;
            boolean pastGap = bullet > Math.floorMod(volley, bullets - 1);
            return spacing * bullet + (pastGap ? gapWidth : 0) - width / 2;
        }
    }
}
