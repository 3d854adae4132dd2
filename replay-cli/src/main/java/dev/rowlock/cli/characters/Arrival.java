package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** One character's way from its locked file into a match. */
final class Arrival {
    final CharacterFile file;
    final int visit = 1 + new SecureRandom().nextInt(Integer.MAX_VALUE);

    private final Store store;
    private final LocalPilot pilot;
    private ProfileDocument document;
    private Step step = Step.UNREAD;
    private @Nullable Failure failure;

    Arrival(Store store, LocalPilot pilot, CharacterFile file) {
        this.store = store;
        this.pilot = pilot;
        this.file = file;
        document = file.saved().document();
    }

    /**
     * Takes the next step. A command can be lost, or overtaken by a change in the match, so call this until the seat
     * has the character. The file learns of the visit first, so that it knows the match's pilot after any crash.
     *
     * @throws Failure if the character is refused, or its file cannot be written
     */
    void advance(Profile profile, int tick) {
        if (failure != null) {
            throw failure;
        }
        if (step == Step.WRITING
                || !profile.mayEnter(pilot.seat())
                || (step == Step.SENT && pilot.commands().pending() > 0)) {
            return;
        }
        Profile.Reading reading = read(profile);
        if (step == Step.UNREAD || !reading.document().equals(document)) {
            document = reading.document();
            write(new Saved(document, tick));
        } else if (pilot.intent().send(profile.entry(reading.sheet()))) {
            step = Step.SENT;
        }
    }

    /** How many records the content does not know. */
    int setAside() {
        return document.setAside().size();
    }

    private Profile.Reading read(Profile profile) {
        try {
            Profile.Reading reading = profile.read(document, visit);
            String refusal = profile.refusal(pilot.seat(), reading.sheet());
            if (refusal != null) {
                throw refused(refusal, "choose another");
            }
            return reading;
        } catch (ProfileException e) {
            throw refused(String.valueOf(e.getMessage()), "play it with its own content, or repair " + file.path);
        }
    }

    private Failure refused(String why, String advice) {
        return new Failure(
                ExitCode.FILE, "The character " + file.name + " is refused, because " + why + "; " + advice + ".");
    }

    private void write(Saved saved) {
        step = Step.WRITING;
        store.scribe.ask(
                () -> {
                    file.write(saved);
                    return Step.WRITTEN;
                },
                next -> step = next,
                cause -> failure = cause);
    }

    private enum Step {
        UNREAD,
        WRITING,
        WRITTEN,
        SENT
    }
}
