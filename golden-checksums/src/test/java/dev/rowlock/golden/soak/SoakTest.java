package dev.rowlock.golden.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.DungeonGame;
import dev.rowlock.pong.Pong;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** {@code -Dsoak.matches=10000} runs the long soak, and {@code -Dsoak.first=SEED -Dsoak.matches=1} one match again. */
class SoakTest {
    private static final int ENOUGH_FOR_EVERY_MISHAP = 60;
    private static final int SLICE = Boolean.getBoolean("slow") ? 200 : 10;
    private static final List<Audited<?>> GAMES = List.of(new Audited<>(new DungeonGame()), new Audited<>(new Pong()));

    @Test
    void matchesThatSufferEveryMishapNeitherDesyncNorLoseAPressNorHang() {
        int first = Integer.getInteger("soak.first", 0);
        int matches = Integer.getInteger("soak.matches", SLICE);
        Set<Mishap> unseen = EnumSet.allOf(Mishap.class);
        for (int seed = first; seed < first + matches; seed++) {
            Soak<?> soak = soakFor(seed);
            soak.run();
            unseen.removeAll(soak.seen);
        }
        assertTrue(matches < ENOUGH_FOR_EVERY_MISHAP || unseen.isEmpty(), () -> "Never happened: " + unseen);
    }

    @Test
    void aSeedReplaysExactly() {
        assertEquals(soakFor(4).run(), soakFor(4).run());
    }

    static Soak<?> soakFor(int seed) {
        return new Soak<>(GAMES.get(seed % GAMES.size()), seed);
    }
}
