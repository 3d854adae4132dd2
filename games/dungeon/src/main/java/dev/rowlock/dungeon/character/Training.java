package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.ProfileLayout;
import java.util.Optional;

/** A character's experience, and the cards that it has earned. */
final class Training {
    private Training() {}

    static void declare(ProfileLayout layout, Pilots pilots, Arsenal arsenal) {
        Hands hands = arsenal.hands;
        Field experience = layout.number(Characters.EXPERIENCE, pilots.experience, 0, Integer.MAX_VALUE);
        Field held = layout.ids(Characters.UPGRADES, hands.held, hands.upgrades.ids());
        Field offered = layout.ids("offer", hands.offered, hands.upgrades.ids());

        layout.require(
                "it has more upgrades than levels gained",
                sheet -> sheet.count(held) < pilots.spec.levelAt(sheet.get(experience)));
        layout.requireOfEach("it has more copies of an upgrade than are allowed", held, (sheet, position) -> {
            int upgrade = sheet.get(held, position);
            return sheet.count(held, upgrade) <= limitOf(hands, upgrade);
        });
        layout.requireOfEach("it has an offer that could not have been dealt", offered, (sheet, position) -> {
            int upgrade = sheet.get(offered, position);
            return sheet.count(offered, upgrade) == 1 && sheet.count(held, upgrade) < limitOf(hands, upgrade);
        });

        layout.onLoad(pilot -> {
            withdrawStaleOffer(pilots, hands, pilot);
            arsenal.refresh(pilot);
        });
    }

    // Other content may not know one of the cards, or may give back the upgrade whose pick was being offered again.
    private static void withdrawStaleOffer(Pilots pilots, Hands hands, int pilot) {
        boolean isOwed = hands.held.size(pilot) < pilots.spec.levelAt(pilots.experience[pilot]) - 1;
        if (hands.offered.size(pilot) < Hands.CARDS_PER_OFFER || !isOwed) {
            hands.offered.clear(pilot);
        }
    }

    private static int limitOf(Hands hands, int upgrade) {
        Optional<Integer> limit = hands.upgrades.get(upgrade).limit();
        return limit.isPresent() ? limit.get() : Integer.MAX_VALUE;
    }
}
