package dev.rowlock.golden;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the latest takes. Every property tries the same matches, and to make one costs more than most checks of it. */
final class Takes {
    private static final int KEPT = 8;

    // A take is not safe to share between threads.
    private static final ThreadLocal<Map<Key, Take<?>>> LATEST = ThreadLocal.withInitial(LinkedHashMap::new);

    private Takes() {}

    @SuppressWarnings("unchecked") // The game's class, which is in the key, settles W.
    static <W> Take<W> of(Class<?> kit, Game<W> game, Setup setup, Script script) {
        Map<Key, Take<?>> latest = LATEST.get();
        Take<?> take = latest.computeIfAbsent(
                new Key(kit, game.getClass(), setup, script), key -> new Take<>(Tape.of(game, setup, script)));
        if (latest.size() > KEPT) {
            latest.remove(latest.keySet().iterator().next());
        }
        return (Take<W>) take;
    }

    private record Key(Class<?> kit, Class<?> game, Setup setup, Script script) {}
}
