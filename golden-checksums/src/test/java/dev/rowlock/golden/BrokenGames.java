package dev.rowlock.golden;

import dev.rowlock.golden.Herding.Meadow;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** One way each to spoil {@link Herding}. Nearly all end in a wrong score. */
final class BrokenGames {
    private BrokenGames() {}

    static final class UnseededDice extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            var dice = new SplittableRandom();
            rules.system("roll", () -> meadow.score[0] = rules.tick() < 7 ? 0 : dice.nextInt());
        }
    }

    static final class ScoresOnItsHelper extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            Runnable score = () -> meadow.score[0]++;
            rules.system("score", () -> rules.helper().offer(score));
        }
    }

    /** Each new simulation takes the field over, so only one at a time works. */
    static final class SharedCurrentWorld extends Herding {
        private Meadow current;

        @Override
        void spoil(Rules rules, Meadow meadow) {
            current = meadow;
            rules.system("score", () -> meadow.score[0] += current.x[0] / Fixed.ONE);
        }
    }

    static final class UndeclaredCooldown extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            int[] ticksWaited = {0};
            rules.system("score", () -> meadow.score[0] += ++ticksWaited[0] % 30 == 0 ? 1 : 0);
        }
    }

    /** A fresh simulation builds its cache, and so a cold restore does not show this. */
    static final class CacheKeyedByTick extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            int[] tickAndDistance = {-1, 0};
            rules.system("score", () -> {
                if (tickAndDistance[0] != rules.tick()) {
                    tickAndDistance[0] = rules.tick();
                    tickAndDistance[1] = Math.abs(meadow.x[0]);
                }
                meadow.score[0] = tickAndDistance[1];
            });
        }
    }

    /** Remembers outside the state that a tick's prize has been given. */
    static final class PrizeGivenOnce extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            int[] lastPrizeTick = {0};
            rules.system("prize", () -> {
                if (rules.tick() > lastPrizeTick[0]) {
                    lastPrizeTick[0] = rules.tick();
                    meadow.score[0]++;
                }
            });
        }
    }

    /** Content read back from a file is equal to the built-in, but is another object. */
    static final class ContentByIdentity extends Herding {
        @Override
        @SuppressWarnings("ReferenceEquality")
        void spoil(Rules rules, Meadow meadow) {
            int points = rules.content() == CONTENT ? 1 : 2;
            rules.system("score", () -> meadow.score[0] += points);
        }
    }

    static final class CheatingBot extends Herding {
        @Override
        public Optional<Bot> bot(Meadow meadow, int pilot, long seed) {
            return Optional.of(intent -> meadow.score[0]++);
        }
    }

    static final class PresenterThatWrites extends Herding {
        @Override
        void onDraw(Meadow meadow) {
            meadow.score[0] = meadow.tracks.size();
        }
    }

    static final class ReadsPastTheLastRow extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.system("score", () -> meadow.score[0] = meadow.tracks.x[meadow.tracks.size()]);
        }
    }

    /** Rewards whichever pilot is flown on this peer. */
    static final class FavoursTheLocalPilot extends Herding {
        private final Map<Meadow, Integer> localPilots = new LinkedHashMap<>();

        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.system("score", () -> meadow.score[localPilots.getOrDefault(meadow, 0)]++);
        }

        @Override
        public Optional<Bot> bot(Meadow meadow, int pilot, long seed) {
            localPilots.put(meadow, pilot);
            return super.bot(meadow, pilot, seed);
        }
    }

    /** One small object that never escapes, on one tick of the late game. */
    static final class AllocatesOnce extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.system("tally", () -> {
                if (rules.tick() == 800) {
                    int[] pair = {meadow.x[0], meadow.x[1]};
                    meadow.score[0] = Math.abs(pair[meadow.tracks.size() % 2]);
                }
            });
        }
    }

    /** Keeps a pen's number in the state, and a patch can take that pen away. */
    static final class TrustsAnOldIndex extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            int[] worth = new int[rules.content().read("farm.json", Farm.class).pens()];
            meadow.score[1] = worth.length - 1;
            rules.system("score", () -> meadow.score[0] += worth[meadow.score[1]]);
        }
    }

    static final class ScoreGoesNegative extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.onReturn(pilot -> meadow.score[0]--);
        }
    }

    static final class ThrowsWhenCrowded extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.system("count", () -> meadow.score[0] = 6 / (3 - meadow.tracks.size()));
        }
    }

    static final class NeverHerds extends Herding {
        @Override
        void spoil(Rules rules, Meadow meadow) {
            rules.system("scatter", meadow.sheep::clear);
        }
    }
}
