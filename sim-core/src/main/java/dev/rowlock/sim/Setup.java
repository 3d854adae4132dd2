package dev.rowlock.sim;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.Spelling;
import dev.rowlock.sim.helper.Helper;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Everything but the rules and the rows that decides a run.
 *
 * @param seed the source of every random stream
 * @param options a choice for each of the game's lobby options, sorted by name
 * @param content the data that the rules read
 */
public record Setup(long seed, Map<String, String> options, Content content) {
    /** Keeps a sorted copy of the options. */
    public Setup {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }

    /** A game's default options and built-in content. */
    public static Setup of(Game<?> game, long seed) {
        var defaults = new TreeMap<String, String>();
        game.options()
                .forEach(option -> defaults.put(option.name(), option.choices().get(0)));
        return new Setup(seed, defaults, game.content());
    }

    /**
     * Defines a game with some content under every combination of its options.
     *
     * @throws dev.rowlock.sim.content.ContentException if it refuses the content under any
     */
    public static void tryAll(Game<?> game, Content content) {
        of(game, 0).withContent(content).tryAll(game, 0);
    }

    private void tryAll(Game<?> game, int optionsChosen) {
        if (optionsChosen == game.options().size()) {
            var unused = new Definition<>(game, this, Helper.NONE);
        } else {
            LobbyOption option = game.options().get(optionsChosen);
            option.choices().forEach(choice -> withOption(option.name(), choice).tryAll(game, optionsChosen + 1));
        }
    }

    /** The same with one option chosen. */
    public Setup withOption(String name, String choice) {
        var changed = new TreeMap<>(options);
        changed.put(name, choice);
        return new Setup(seed, changed, content);
    }

    /** The same with other content. */
    public Setup withContent(Content other) {
        return new Setup(seed, options, other);
    }

    /**
     * Checks that each of the game's options has one of its choices, and that there are no others.
     *
     * @throws IllegalArgumentException with a sentence for the user if not
     */
    public void requireOptionsOf(Game<?> game) {
        var unclaimed = new TreeMap<>(options);
        for (LobbyOption option : game.options()) {
            String choice = unclaimed.remove(option.name());
            if (choice == null || !option.choices().contains(choice)) {
                throw new IllegalArgumentException("The " + option.name() + " of " + game.id() + " must be one of "
                        + option.choices() + (choice == null ? "." : ", not '" + choice + "'."));
            }
        }
        if (!unclaimed.isEmpty()) {
            String name = unclaimed.firstKey();
            String advice = Spelling.nearest(
                            name, game.options().stream().map(LobbyOption::name).toList())
                    .map(nearest -> "; the nearest is '" + nearest + "'")
                    .orElse("");
            throw new IllegalArgumentException(
                    "The game " + game.id() + " has no option '" + name + "'" + advice + ".");
        }
    }
}
