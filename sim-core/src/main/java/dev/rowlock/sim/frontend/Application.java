package dev.rowlock.sim.frontend;

import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.steering.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a frontend's menus act on. A frontend closes one activity before it asks for the next. */
public interface Application {
    /** The game's name as players read it. */
    String title();

    /** Where a frontend keeps its settings. It may not exist yet. */
    Path dataFolder();

    /** What players of this game can do, for the frontend to bind to keys and buttons. */
    List<Action> actions();

    /** What to choose before {@link #play} or {@link #host}. */
    List<LobbyOption> options();

    /** The most pilots in a match, and so the most local ones. */
    int maxPilots();

    /**
     * Starts what the command line asked for, if anything. The frontend calls it once, when it is ready to
     * draw, and then shows that activity in place of its menus and returns when the activity is over.
     */
    Optional<Activity> opening() throws RefusedException;

    /**
     * Starts a match on this machine alone.
     *
     * @param names one for each local player; a blank one is given a default
     * @param choices by option name; an option that is left out has its default
     */
    Session play(List<String> names, Map<String, String> choices) throws RefusedException;

    /** Opens a lobby that others can join. The parameters are those of {@link #play}. */
    Session host(List<String> names, Map<String, String> choices) throws RefusedException;

    /** Begins to connect to a host, by an invite as the player typed or pasted it. */
    Session join(List<String> names, String invite) throws RefusedException;

    /** Begins to connect as {@link #join} does, but only to watch. */
    Session spectate(String invite) throws RefusedException;

    /** Opens a lobby for a match that goes on from the end of a replay. Its players get their pilots back. */
    Session resume(List<String> names, Path replay) throws RefusedException;

    /** Whether matches joined from now on show the player's own input at once, as at first, or only when confirmed. */
    void usePrediction(boolean on);

    /** Sets the relay at which to host, and to look for an invite that is not nearby. Blank means none. */
    void useRelay(String address);

    /** The matches on the local network. It listens from the first call, so ask again while the list is shown. */
    List<NearbyMatch> nearby();

    /** The saved replays, newest first. */
    List<SavedReplay> replays() throws RefusedException;

    /** Opens a replay, playing from its start. */
    Playback watch(Path replay) throws RefusedException;

    /** Whether the frontend should return now, as after an interrupt. Ask every frame. */
    boolean isStopping();
}
