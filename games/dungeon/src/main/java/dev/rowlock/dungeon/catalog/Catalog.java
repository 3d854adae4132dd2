package dev.rowlock.dungeon.catalog;

import dev.rowlock.sim.content.ContentException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The things of one sort in the content, such as enemies, numbered in the order of their ids.
 *
 * @param <T> what the content says about each
 */
public final class Catalog<T> {
    private static final int MAX_SIZE = 256;
    private static final Pattern ID = Pattern.compile("[a-zA-Z][a-zA-Z0-9]{0,31}");

    private final String noun;
    private final List<String> ids;
    private final List<T> specs;

    /**
     * Numbers the members of one JSON object.
     *
     * @param noun what one of them is called in a message
     */
    public Catalog(String fileName, String noun, Map<String, T> specsById) {
        this.noun = noun;
        ids = List.copyOf(specsById.keySet());
        specs = List.copyOf(specsById.values());
        if (ids.isEmpty() || ids.size() > MAX_SIZE) {
            throw new ContentException(fileName, "", "it must define 1 to " + MAX_SIZE + " kinds of " + noun);
        }
        for (String id : ids) {
            if (!ID.matcher(id).matches()) {
                throw new ContentException(
                        fileName, "", "the id \"" + id + "\" must be 1 to 32 of a-z, A-Z and 0-9, a letter first");
            }
        }
    }

    /** How many there are. */
    public int size() {
        return specs.size();
    }

    /** The one that state refers to by this number. */
    public T get(int number) {
        return specs.get(number);
    }

    /** Every id, by number. */
    public List<String> ids() {
        return ids;
    }

    /** The number for an id that is written at some place in a file, which is blamed if there is none. */
    public int resolve(String fileName, String place, String id) {
        int number = ids.indexOf(id);
        if (number < 0) {
            throw ContentException.unknownName(fileName, place, noun, id, ids);
        }
        return number;
    }
}
