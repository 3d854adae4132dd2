package dev.rowlock.sim.frontend;

/**
 * Shows any game to its players and reads their devices. List the class in {@code
 * META-INF/services/dev.rowlock.sim.frontend.Frontend} for the {@code rowlock} command to find it. Making
 * one must be cheap and open nothing.
 */
public interface Frontend {
    /** What {@code --frontend} calls it, such as {@code jme} or {@code terminal}. */
    String name();

    /** Whether it draws on the terminal, where nothing else may then be printed until it returns. */
    default boolean usesTerminal() {
        return false;
    }

    /**
     * Runs until the player quits or the application {@linkplain Application#isStopping stops}, and closes every
     * activity that it was given. Call it on the main thread, where macOS requires windows to be; the
     * application is called on that thread alone.
     *
     * @throws RefusedException if this frontend cannot work here, as a window cannot without a display
     */
    void run(Application application) throws RefusedException;
}
