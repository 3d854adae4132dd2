package dev.rowlock.sim;

import java.util.function.IntConsumer;

/** What a game's rules do when the library's own commands and holds take effect. */
final class Hooks {
    IntConsumer joined = pilot -> {};
    IntConsumer left = pilot -> {};
    IntConsumer returned = pilot -> {};
    Runnable resumed = () -> {};
}
