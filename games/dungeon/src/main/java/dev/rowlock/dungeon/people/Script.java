package dev.rowlock.dungeon.people;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.sim.content.ContentException;
import java.util.ArrayList;
import java.util.List;

/** Every scene that people can play, numbered so that state can refer to one. */
public final class Script {
    /** Stands for no dungeon. */
    public static final int NO_PORTAL = -1;

    private static final int MAX_BEATS = 12;

    private final Catalog<PeopleSpec.Person> people;
    private final Catalog<DelveSpec.Dungeon> dungeons;
    private final List<List<Line>> scenes = new ArrayList<>();

    Script(Catalog<PeopleSpec.Person> people, Catalog<DelveSpec.Dungeon> dungeons) {
        this.people = people;
        this.dungeons = dungeons;
    }

    /** Adds a scene that a person opens, while the game is being defined, and returns its number. */
    public int add(String fileName, String place, int person, List<Beat> beats) {
        if (beats.isEmpty() || beats.size() > MAX_BEATS) {
            throw new ContentException(fileName, place, "a scene must have 1 to " + MAX_BEATS + " beats");
        }
        scenes.add(beats.stream()
                .map(beat -> new Line(
                        beat.text(),
                        beat.speaker()
                                .map(id -> people.resolve(fileName, place, id))
                                .orElse(person),
                        beat.portal()
                                .map(id -> dungeons.resolve(fileName, place, id))
                                .orElse(NO_PORTAL)))
                .toList());
        return scenes.size() - 1;
    }

    List<Line> scene(int number) {
        return scenes.get(number);
    }

    /**
     * A beat whose ids have been looked up.
     *
     * @param dungeon whose portal is shown, or {@link #NO_PORTAL}
     */
    public record Line(String text, int speaker, int dungeon) {}
}
