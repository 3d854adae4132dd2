package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.Shelf;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which character one local player is: the one asked for, the usual one, or a new one after a death. */
final class Keeper implements Shelf {
    private final Store store;
    private final LocalPilot pilot;
    private final Player player;
    private final Consumer<Failure> onRefusal;
    private final Visits visits;
    private final int maxLiving;
    private final Set<String> passedOver = new HashSet<>();
    private List<Entry> entries = List.of();
    private Profile profile;
    private Scribe.@Nullable Job<CharacterFile> wanted;
    private @Nullable Arrival arrival;
    private boolean isClaiming;
    private boolean isFirstChoice = true;
    private boolean mayPassOver;
    private boolean hasComplained;

    /** The listener hears why a character could not be had. */
    Keeper(Store store, LocalPilot pilot, Player player, Profile profile, int tickRate, Consumer<Failure> onRefusal) {
        this.store = store;
        this.pilot = pilot;
        this.player = player;
        this.profile = profile;
        this.onRefusal = onRefusal;
        visits = new Visits(store, pilot.seat(), profile, tickRate);
        maxLiving = profile.maxLiving();
        if (!player.character().isEmpty()) {
            wanted = named(player.character());
        } else if (player.isPerson()) {
            wanted = usual();
        }
        mayPassOver = player.isPerson();
    }

    int seat() {
        return pilot.seat();
    }

    void follow(Profile next) {
        profile = next;
        visits.follow(next);
    }

    /** Call after each poll in which the pilot is present. */
    void attend(int tick) {
        if (arrival != null) {
            advance(arrival, tick);
            return;
        }
        if (player.isPerson() || !player.character().isEmpty()) {
            visits.recover(tick);
        }
        if (isFirstChoice && profile.isCharacter(seat())) {
            wanted = null;
        }
        isFirstChoice = false;
        if (wanted != null && !isClaiming && visits.isSettled() && profile.mayEnter(seat())) {
            isClaiming = true;
            store.claim(wanted, this::claimed, this::couldNotClaim);
            wanted = null;
        }
    }

    /** Call when the state is one that the host vouches for. */
    void save(int tick) {
        noteArrival();
        if (visits.save(tick) && player.isPerson() && !isChanging()) {
            create();
        }
    }

    @Override
    public List<Entry> entries() {
        return entries;
    }

    @Override
    public String playing() {
        Visit seated = visits.seated();
        return seated == null || seated.isFailing() ? "" : seated.file.name;
    }

    @Override
    public boolean isChanging() {
        return wanted != null || isClaiming || arrival != null || !visits.isSettled();
    }

    @Override
    public void refresh() {
        store.scribe.ask(
                () -> store.folder.list().stream()
                        .map(CharacterFolder.Listing::entry)
                        .toList(),
                listed -> entries = listed,
                store::tell);
    }

    @Override
    public void choose(String name) {
        wanted = named(name);
        mayPassOver = false;
    }

    @Override
    public void create() {
        wanted = () -> store.folder.createFor(player.name(), maxLiving);
        mayPassOver = false;
    }

    private Scribe.Job<CharacterFile> named(String name) {
        return () -> store.folder.claimOrCreate(name, maxLiving);
    }

    private Scribe.Job<CharacterFile> usual() {
        Set<String> refused = Set.copyOf(passedOver);
        return () -> store.folder.claimUsual(player.name(), refused, maxLiving, this::complainLater);
    }

    private void complainLater(String sentence) {
        store.scribe.reply(() -> {
            hasComplained = true;
            store.notices.accept(sentence);
        });
    }

    private void claimed(CharacterFile file) {
        isClaiming = false;
        arrival = new Arrival(store, pilot, file);
    }

    private void couldNotClaim(Failure failure) {
        isClaiming = false;
        onRefusal.accept(failure);
    }

    private void advance(Arrival arriving, int tick) {
        try {
            if (!noteArrival() && visits.isSettled()) {
                arriving.advance(profile, tick);
            }
        } catch (Failure failure) {
            arrival = null;
            store.release(arriving.file);
            onRefusal.accept(failure);
            passedOver.add(arriving.file.name);
            if (mayPassOver && passedOver.size() < maxLiving) {
                hasComplained = true;
                wanted = usual();
            }
        }
    }

    private boolean noteArrival() {
        if (arrival == null || !visits.hasSeen(arrival.visit)) {
            return false;
        }
        visits.add(arrival.file, arrival.visit);
        String setAside = arrival.setAside() == 0
                ? ""
                : " What this content does not know stays in the file, set aside (" + arrival.setAside() + ").";
        // A frontend shows only the latest notice, and why another character was passed over matters more.
        if (!hasComplained) {
            store.notices.accept("You are " + arrival.file.name + "." + setAside);
        }
        hasComplained = false;
        arrival = null;
        refresh();
        return true;
    }

    /**
     * Who flies a local pilot.
     *
     * @param name the pilot's name, which may be blank
     * @param character the name of the character asked for, or empty
     * @param isPerson whether somebody is at the controls; if not, no character is risked but one asked for
     */
    record Player(String name, String character, boolean isPerson) {}
}
