package dev.rowlock.sim.frontend;

import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Locale;

/** This machine's part in a live match. Its local players count from 0, as the views of its scene do. */
public non-sealed interface Session extends Activity {
    /** Where the match stands. */
    Stage stage();

    /** How many players share this machine. */
    int localPlayers();

    /** What a local player is holding and pressing. The frontend fills it before each {@link #advance}. */
    Controller controller(int player);

    /** Whether this machine only watches. It then has one local player, whose controller steers nothing. */
    boolean isSpectator();

    /** Moves a spectator's view on to the next pilot. */
    void followNext();

    /** What a friend can paste to join, now or late: one for each address, the likeliest first. Empty offline. */
    List<String> invites();

    /** Who is here so far, during {@link Stage#LOBBY}. */
    Lobby lobby();

    /** Whether this machine may {@link #start} and {@link #resume}: it hosts, or plays alone. */
    boolean isHost();

    /** Starts with those who are in the lobby. */
    void start();

    /** Stops time for everyone. */
    void pause();

    /** Ends a pause, if this machine {@linkplain #isHost may}. */
    void resume();

    /** Whether time stands still because someone, here or elsewhere, paused. */
    boolean isPaused();

    /** The game's on-or-off tunables, as they stand. Empty unless this machine {@linkplain #isHost hosts}. */
    default List<Switch> switches() {
        return List.of();
    }

    /** Sets one of the {@link #switches} for everyone. They show it a tick later, paused or not. */
    default void setSwitch(String name, boolean on) {}

    /** Lets the game's bot fly each local pilot whose player has touched no control for a while. */
    void setAutoplay(boolean on);

    /** Whether autoplay is switched on, even if a player has taken over for now. */
    boolean isAutoplay();

    /** The network panel; empty when nobody else can take part. */
    List<Figure> network();

    /** Whether the host has been out of reach for so long that the player should be offered {@link #continueAlone}. */
    boolean canContinueAlone();

    /** Stops looking for the others, and hosts the match from here without them. */
    void continueAlone();

    /** Says goodbye to the others. Keep advancing until {@link Stage#OVER}. */
    void leave();

    /** How the match ended, once it is {@link Stage#OVER}. */
    Outcome outcome();

    /**
     * A rule of the game that the host can turn on or off in mid-match.
     *
     * @param name as the game declares it, such as {@code hardTuning}
     * @param isOn for everyone in the match
     */
    record Switch(String name, boolean isOn) {
        /** The name as lower-case words, such as {@code hard tuning}. */
        public String label() {
            return name.replaceAll("_|(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        }
    }

    /** The stages of a match, in order. A match can be over after any of them. */
    enum Stage {
        /** Waiting for the host to answer. */
        CONNECTING,
        /** Waiting for the host to start. */
        LOBBY,
        /** In play, paused or not. */
        PLAYING,
        /** Nothing more will happen. */
        OVER
    }

    /**
     * A match that has not started.
     *
     * @param pilots the names of those who have joined, by seat
     * @param seats how many pilots fit
     */
    record Lobby(List<String> pilots, int seats) {}

    /**
     * The end of a match.
     *
     * @param sentence why it ended
     * @param results how the pilots did; it has no scores if the match never started
     * @param figures such as its length, its checksum and where its replay is; empty if it never started
     */
    record Outcome(String sentence, Results results, List<Figure> figures) {}
}
