package dev.rowlock.jme.settings;

import com.fasterxml.jackson.annotation.JsonMerge;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A player's choices, field for field as the file holds them. What the file leaves out keeps its default. */
public final class Settings {
    /** The format that this build reads and writes. */
    static final int VERSION = 1;

    /** The format of the file. */
    public int version = VERSION;

    /** The first local pilot's name; blank for the default. */
    public String name = "";

    /** The address of the relay at which to host; blank for none. */
    public String relay = "";

    /** Whether a joiner sees their own input at once; without it, play is plain lockstep. */
    public boolean prediction = true;

    /** Loudness, in percent. */
    public int volume = 70;

    /** Null until the player chooses, which leaves it to the graphics card. */
    @JsonSetter(nulls = Nulls.SET)
    public @Nullable Quality quality;

    /** Whether the window fills the screen. */
    public boolean fullScreen;

    /** Whether blows move the camera. */
    public boolean shake = true;

    /** Whether gamepads rumble. */
    public boolean rumble = true;

    /** How hard they do, in percent. */
    public int rumbleGain = 80;

    /** The keys of each action that has been rebound, by the action's name in any letter case. */
    @JsonMerge
    public Map<String, List<Key>> bindings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** What was last chosen for each of a game's lobby options, such as its mode. */
    @JsonMerge
    public Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The defaults. */
    public Settings() {}
}
