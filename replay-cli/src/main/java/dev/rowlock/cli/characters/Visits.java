package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves whichever of a player's characters one seat holds, or has just let go of. */
final class Visits {
    /** A replay ends up to a second before the last save of a killed game, and resuming it should still count. */
    private static final int MAX_REWIND_SECONDS = 10;

    private final Store store;
    private final int seat;
    private final int maxRewindTicks;
    private final List<Visit> open = new ArrayList<>();
    private Profile profile;
    private Sheet sheet;
    private int lastRecognised;
    private int recovering;
    private boolean hasLookedAtDeparture;

    Visits(Store store, int seat, Profile profile, int tickRate) {
        this.store = store;
        this.seat = seat;
        this.profile = profile;
        sheet = profile.newSheet();
        maxRewindTicks = MAX_REWIND_SECONDS * tickRate;
    }

    /** Goes on with the profile of a world that has replaced the last. */
    void follow(Profile next) {
        profile = next;
        sheet = next.newSheet();
    }

    /** Starts saving a character that has entered. */
    void add(CharacterFile file, int number) {
        open.add(new Visit(file, number, store));
        lastRecognised = profile.visit(seat);
    }

    /** The visit that the seat holds now, if it is being saved. */
    @Nullable
    Visit seated() {
        for (int i = 0; i < open.size(); i++) {
            if (open.get(i).number == profile.visit(seat)) {
                return open.get(i);
            }
        }
        return null;
    }

    /** Whether all that has left the seat is saved. The match remembers only one departure, so a swap must wait. */
    boolean isSettled() {
        return recovering == 0 && open.size() == (seated() == null ? 0 : 1);
    }

    /** Whether the seat holds the visit with this number, or that was the last to leave it. */
    boolean hasSeen(int number) {
        return profile.visit(seat) == number || (profile.captureDeparted(seat, sheet) && sheet.visit() == number);
    }

    /** Finds the files of characters that the match already held when this player came back to it. */
    void recover(int tick) {
        if (!hasLookedAtDeparture && profile.captureDeparted(seat, sheet) && sheet.isRetired()) {
            recover(sheet.characterId(), sheet.visit(), tick, false);
        }
        hasLookedAtDeparture = true;
        if (profile.visit(seat) != lastRecognised && seated() == null && profile.capture(seat, sheet)) {
            recover(sheet.characterId(), sheet.visit(), tick, true);
        }
        lastRecognised = profile.visit(seat);
    }

    /** Call when the state is one that the host vouches for. Returns whether a character has retired. */
    boolean save(int tick) {
        boolean hasRetired = false;
        for (int i = open.size() - 1; i >= 0; i--) {
            Visit visit = open.get(i);
            if (visit.number == profile.visit(seat) && profile.capture(seat, sheet)) {
                visit.save(sheet, tick);
                continue;
            }
            if (profile.captureDeparted(seat, sheet) && sheet.visit() == visit.number) {
                visit.save(sheet, tick);
                hasRetired |= sheet.isRetired();
            }
            store.release(open.remove(i).file);
        }
        return hasRetired;
    }

    private void recover(long id, int number, int tick, boolean isSeated) {
        recovering++;
        store.claim(
                () -> claimIfUnplayedSince(id, number, tick),
                file -> {
                    recovering--;
                    add(file, number);
                    if (isSeated) {
                        store.notices.accept("You are " + file.name + " again, as the match has kept them.");
                    }
                },
                failure -> {
                    recovering--;
                    if (isSeated) {
                        store.tell(failure);
                    }
                });
    }

    // Saving over a character that has played on elsewhere would undo that, and could raise the dead.
    private CharacterFile claimIfUnplayedSince(long id, int number, int tick) throws IOException {
        for (CharacterFolder.Listing listing : store.folder.list()) {
            ProfileDocument listed = listing.entry().document();
            if (listed != null && listed.id() == id && listed.visit() == number && !listed.isRetired()) {
                CharacterFile file = store.folder.claim(listing);
                if (file.saved().document().visit() == number && file.saved().tick() - maxRewindTicks <= tick) {
                    return file;
                }
                file.close();
            }
        }
        throw new Failure(
                ExitCode.FILE,
                "You have the pilot that this match kept, but it is not being saved, because its file is gone or has"
                        + " been played further; swap to a saved character to keep what you earn.");
    }
}
