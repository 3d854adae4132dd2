package dev.rowlock.sim;

import java.util.List;

/**
 * Something that a host chooses before a match, such as the mode.
 *
 * @param name what is chosen
 * @param choices the allowed values, the default first
 */
public record LobbyOption(String name, List<String> choices) {
    /** Requires at least one choice. */
    public LobbyOption {
        choices = List.copyOf(choices);
        if (choices.isEmpty()) {
            throw new IllegalArgumentException("The option " + name + " has no choices");
        }
    }
}
