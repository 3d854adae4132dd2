package dev.rowlock.sim.profile;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The characters of one world. The rules declare it, and an application then brings a saved character in with
 * {@link #entry} and takes it out with {@link #capture}. A capture that differs from the last is a transaction to
 * save, so no feature has to announce one.
 *
 * <pre>{@code
 * var profile = new Profile(rules.state(), layout, myRules);
 * rules.command(profile.command());
 * rules.onJoin(profile::vacate);
 * }</pre>
 */
public final class Profile {
    private final ProfileLayout layout;
    private final ProfileRules rules;
    private final Seats seats;
    private final Departures departures;
    private final Enter enter;
    private final Sheet scratch;

    /** Declares the tables. The layout is complete from here on. */
    public Profile(State state, ProfileLayout layout, ProfileRules rules) {
        layout.close();
        this.layout = layout;
        this.rules = rules;
        seats = new Seats(state);
        departures = new Departures(state, layout.length());
        enter = new Enter();
        scratch = newSheet();
    }

    /** The command by which a character enters, for the rules to declare. */
    public CommandType command() {
        return enter;
    }

    /** For the rules: forgets the characters of whoever had a seat before. */
    public void vacate(int pilot) {
        seats.clearRow(pilot);
        departures.forget(pilot);
    }

    /** For the rules: ends a pilot's character for good, as it stands now. The pilot is then nobody's. */
    public void retire(int pilot) {
        depart(pilot, true);
    }

    /** Whether a pilot is somebody's character. Any other pilot is not saved. */
    public boolean isCharacter(int pilot) {
        return seats.visit[pilot] != 0;
    }

    /** The {@linkplain Sheet#visit visit} of a pilot's character, or 0 if the pilot is nobody's. */
    public int visit(int pilot) {
        return seats.visit[pilot];
    }

    /** Whether the rules let a character take this pilot's seat now. */
    public boolean mayEnter(int pilot) {
        return rules.mayEnter(pilot, isCharacter(pilot));
    }

    /** The most characters that the rules let a player have, not counting retired ones. */
    public int maxLiving() {
        return rules.maxLiving();
    }

    /** An empty sheet to capture into. */
    public Sheet newSheet() {
        return new Sheet(layout);
    }

    /** Fills a sheet with a pilot's character as it stands, or returns false if the pilot is nobody's. */
    public boolean capture(int pilot, Sheet sheet) {
        if (isCharacter(pilot)) {
            capture(pilot, sheet, false);
        }
        return isCharacter(pilot);
    }

    /** Fills a sheet with the last character to be swapped out of a seat or retired there, or returns false. */
    public boolean captureDeparted(int pilot, Sheet sheet) {
        return departures.read(pilot, sheet);
    }

    /**
     * Reads a document for a visit to this match. What the content does not know is set aside, and what was set aside
     * comes back if it is now known and fits.
     *
     * @throws ProfileException if the content could not have produced the character
     */
    public Reading read(ProfileDocument document, int visit) throws ProfileException {
        return new DocumentReader(layout, document, visit).read();
    }

    /** A new command that makes its sender's pilot this character. Every peer refuses it if there is a {@link #refusal}. */
    public Command entry(Sheet sheet) {
        Command command = enter.newCommand();
        Arrays.stream(sheet.values).forEach(value -> command.add(enter.values, value));
        return command;
    }

    /** A clause that says why a character cannot be this pilot even when one {@link #mayEnter}, or null if it can. */
    public @Nullable String refusal(int pilot, Sheet sheet) {
        if (sheet.isRetired()) {
            return "it is retired";
        }
        if (sheet.characterId() == 0 || sheet.visit() == 0) {
            return "it has no id";
        }
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            if (seats.characterId[seat] == sheet.characterId()) {
                return "it, or a copy of it, is already in this match";
            }
        }
        String implausibility = layout.implausibility(sheet);
        return implausibility == null && bringsDuplicate(pilot, sheet)
                ? "one of its items is already in this match"
                : implausibility;
    }

    private boolean bringsDuplicate(int pilot, Sheet sheet) {
        for (int i = 0; i < layout.serials.size(); i++) {
            Field field = layout.serials.get(i);
            for (int position = 0; position < field.part.capacity(); position++) {
                if (sheet.has(field, position) && existsApartFrom(pilot, sheet.value(field, position))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean existsApartFrom(int pilot, long serial) {
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            if (seat != pilot && holds(seat, serial)) {
                return true;
            }
        }
        return layout.isLoose.test(serial);
    }

    private boolean holds(int pilot, long serial) {
        for (int i = 0; i < layout.serials.size(); i++) {
            Field field = layout.serials.get(i);
            for (int position = 0; position < field.part.capacity(); position++) {
                if (field.part.isHeld(pilot, position) && field.cells.get(pilot, position) == serial) {
                    return true;
                }
            }
        }
        return false;
    }

    private void capture(int pilot, Sheet sheet, boolean isRetired) {
        sheet.start(seats.characterId[pilot], seats.visit[pilot], isRetired);
        Transfer.toSheet(pilot, sheet);
    }

    private void depart(int pilot, boolean isRetired) {
        if (isCharacter(pilot)) {
            capture(pilot, scratch, isRetired);
            departures.keep(pilot, scratch);
            seats.clearRow(pilot);
        }
    }

    /**
     * A document as one content reads it.
     *
     * @param sheet what enters the match
     * @param document the same character, for this visit, with all that is not on the sheet set aside
     */
    public record Reading(Sheet sheet, ProfileDocument document) {}

    private final class Enter extends CommandType {
        final ListField values = integers("sheet", layout.length(), Integer.MIN_VALUE, Integer.MAX_VALUE);

        Enter() {
            super("enter", Sender.PILOT);
        }

        @Override
        protected boolean isValid(Command command) {
            return command.size(values) == layout.length()
                    && mayEnter(command.sender())
                    && refusal(command.sender(), unpack(command)) == null;
        }

        @Override
        protected void apply(Command command) {
            int pilot = command.sender();
            depart(pilot, false);
            Sheet sheet = unpack(command);
            rules.reset(pilot);
            seats.characterId[pilot] = sheet.characterId();
            seats.visit[pilot] = sheet.visit();
            Transfer.toPilot(sheet, pilot);
            layout.loaded.accept(pilot);
            rules.entered(pilot, sheet.characterId() ^ sheet.visit());
        }

        private Sheet unpack(Command command) {
            for (int i = 0; i < scratch.values.length; i++) {
                scratch.values[i] = command.get(values, i);
            }
            return scratch;
        }
    }
}
