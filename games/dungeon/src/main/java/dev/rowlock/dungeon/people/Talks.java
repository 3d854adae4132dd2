package dev.rowlock.dungeon.people;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import java.util.Arrays;
import java.util.List;

/** The scene that each pilot is watching. It holds up nobody else, and ends if the pilot walks away. */
public final class Talks extends FixedTable {
    /** The hub's characters. */
    public final People people;
    /** Where a feature adds scenes of its own. */
    public final Script script;
    /** A pilot was shown a new beat, by this speaker. */
    public final EventType spoken;

    private final int[] person = integer("person"), scene = integer("scene");
    /** From 1, or 0 outside a scene. */
    private final int[] beat = integer("beat");
    /** For each pilot, the next of each person's chatter. */
    private final RowLists nextChat;

    /** By person, the number of the first scene of their chatter. */
    private final int[] firstChat;

    /** Declares the people and their talk. */
    public Talks(Core core, Delve delve) {
        super(core.rules.state(), "talks", Pilots.SEATS);
        nextChat = list("nextChat", ColumnType.INTEGER, PeopleSpec.MAX_PEOPLE);
        people = new People(core, core.rules.content().read(PeopleSpec.FILE, PeopleSpec.class));
        script = new Script(people.cast, delve.dungeons);
        spoken = core.rules.event("spoken").enumerated("speaker", people.cast.ids());
        firstChat = new int[people.cast.size()];
        Arrays.setAll(firstChat, this::addChatter);

        var wandering = new Wandering(core, delve, people, this);
        delve.onLaidOut(wandering::goHome);
        core.enrolment.onEnrol(this::clearRow);
        core.schedule.add(Phase.AFTERMATH, "partings", this::part);
        core.schedule.add(Phase.AFTERMATH, "wandering", wandering);
    }

    /** The person whom a pilot addressed, while their scene lasts, or else {@link People#NOBODY}. */
    public int partnerOf(int pilot) {
        return beat[pilot] == 0 ? People.NOBODY : person[pilot];
    }

    /** The beat that a pilot who has a partner is reading. */
    public Script.Line line(int pilot) {
        return script.scene(scene[pilot]).get(beat[pilot] - 1);
    }

    /** Whether a pilot who has a partner is watching more than a single line. */
    public boolean isCutscene(int pilot) {
        return script.scene(scene[pilot]).size() > 1;
    }

    /** Whether a scene is the one that a pilot saw last. */
    public boolean wasLastScene(int pilot, int sceneNumber) {
        return scene[pilot] == sceneNumber;
    }

    /** Starts one of the {@link #script}'s scenes. */
    public void play(int pilot, int withPerson, int sceneNumber) {
        person[pilot] = withPerson;
        scene[pilot] = sceneNumber;
        beat[pilot] = 0;
        advance(pilot);
    }

    /** Starts the next piece of a person's chatter. */
    public void chat(int pilot, int withPerson) {
        while (nextChat.size(pilot) <= withPerson) {
            nextChat.add(pilot, 0);
        }
        int chat = nextChat.get(pilot, withPerson);
        nextChat.set(
                pilot,
                withPerson,
                (chat + 1) % people.cast.get(withPerson).chatter().size());
        play(pilot, withPerson, firstChat[withPerson] + chat);
    }

    /** Goes on to the scene's next beat, or ends it and returns false if there is none. */
    public boolean advance(int pilot) {
        if (beat[pilot] == script.scene(scene[pilot]).size()) {
            beat[pilot] = 0;
            return false;
        }
        beat[pilot]++;
        spoken.emit(pilot, line(pilot).speaker());
        return true;
    }

    /** The first pilot who has addressed a person or is hearing them speak, or {@link Pilots#NOBODY}. */
    int listenerOf(int speaker) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (beat[pilot] != 0 && (person[pilot] == speaker || line(pilot).speaker() == speaker)) {
                return pilot;
            }
        }
        return Pilots.NOBODY;
    }

    private void part() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            // A person may finish a step away from a pilot who has just addressed them.
            if (beat[pilot] != 0 && !people.isNear(person[pilot], pilot, people.spec.reach() + Fixed.ONE)) {
                beat[pilot] = 0;
            }
        }
    }

    private int addChatter(int who) {
        List<List<Beat>> chatter = people.cast.get(who).chatter();
        String place = "people." + people.cast.ids().get(who) + ".chatter";
        int first = script.add(PeopleSpec.FILE, place, who, chatter.get(0));
        chatter.stream().skip(1).forEach(beats -> script.add(PeopleSpec.FILE, place, who, beats));
        return first;
    }
}
