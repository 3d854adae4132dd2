package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.SkillKeys;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.PickCommand;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import java.util.List;

/** Offers cards, sends the one that is picked, and lists those held. */
final class CardTable {
    /** Cards share the skills' keys, so a press that was meant for a skill as they appeared must not pick one. */
    private static final float DEAF_SECONDS = 0.4f;

    private final World world;
    private final List<CardFace> faces;
    private final Command command;
    private final Afterglow deafness;

    CardTable(World world, Scene scene) {
        this.world = world;
        deafness = new Afterglow(scene, DEAF_SECONDS);
        faces = CardFace.of(world.arsenal().hands.upgrades);
        command = world.arsenal().pick.newCommand();
    }

    void compose(View view) {
        // In Delve that side is the map's and the quests', and the loadout menu lists the cards.
        if (world.arsenal().hands.held.size(view.pilot()) > 0
                && world.campaign().isEmpty()) {
            showUpgrades(view.panel(Panel.Anchor.BOTTOM_RIGHT).boxed(), view.pilot());
        }
        if (world.arsenal().hands.isChoosing(view.pilot())) {
            offerCards(view);
        } else if (world.arsenal().hands.picksOwed(view.pilot()) > 0) {
            Line owed = view.panel(Panel.Anchor.BOTTOM_LEFT).boxed().line(TextSize.SMALL, Palette.GOLD);
            owed.text().append("Cards waiting at the keeper");
            owed.detail().append(world.arsenal().hands.picksOwed(view.pilot()));
        }
    }

    void steer(int pilot, Controller controller, Intent intent) {
        if (!world.arsenal().hands.isChoosing(pilot)) {
            deafness.start(pilot);
            return;
        }
        PickCommand pick = world.arsenal().pick;
        for (int card = 0; card < Hands.CARDS_PER_OFFER; card++) {
            if (controller.wasPressed(SkillKeys.ALL.get(card)) && deafness.left(pilot) == 0) {
                intent.send(command.set(pick.offer, world.arsenal().hands.offer[pilot])
                        .set(pick.card, card));
            }
        }
    }

    /** Fills a menu's page with the cards that a pilot holds. */
    void list(MenuPage page, int pilot) {
        Hands hands = world.arsenal().hands;
        if (hands.held.size(pilot) == 0) {
            page.tooltip().line(TextSize.SMALL).text().append("Each level earns a card.");
        }
        for (int upgrade = 0; upgrade < faces.size(); upgrade++) {
            if (hands.copiesHeld(pilot, upgrade) > 0) {
                CardFace face = faces.get(upgrade);
                MenuEntry entry = page.entry(upgrade, face.rarity().color).icon(face.icon());
                entry.title().append(face.title());
                entry.detail().append('x').append(hands.copiesHeld(pilot, upgrade));
                for (int i = 0; entry.isFocused() && i < face.effects().size(); i++) {
                    page.tooltip()
                            .line(TextSize.SMALL)
                            .text()
                            .append(face.effects().get(i));
                }
            }
        }
    }

    private void offerCards(View view) {
        Hands hands = world.arsenal().hands;
        int pilot = view.pilot();
        Panel heading = view.panel(Panel.Anchor.CENTRE);
        heading.line(TextSize.TITLE, Palette.GOLD).text().append("Level ").append(hands.held.size(pilot) + 2);
        heading.line(TextSize.NORMAL).text().append(CardFace.INSTRUCTION);
        for (int i = 0; i < hands.offered.size(pilot); i++) {
            int upgrade = hands.offered.get(pilot, i);
            CardFace face = faces.get(upgrade);
            Card card = view.card(SkillKeys.ALL.get(i), face.rarity().color).icon(face.icon());
            card.tag().append(face.rarity().name());
            card.title().append(face.title());
            for (int effect = 0; effect < face.effects().size(); effect++) {
                card.body()
                        .append(effect == 0 ? "" : "\n")
                        .append(face.effects().get(effect));
            }
            if (hands.copiesHeld(pilot, upgrade) > 0) {
                card.body().append("\n\nYou hold ").append(hands.copiesHeld(pilot, upgrade));
            }
        }
    }

    private void showUpgrades(Panel panel, int pilot) {
        for (int upgrade = 0; upgrade < faces.size(); upgrade++) {
            int copies = world.arsenal().hands.copiesHeld(pilot, upgrade);
            if (copies > 0) {
                Line line = panel.line(TextSize.SMALL, faces.get(upgrade).rarity().color);
                line.text().append(faces.get(upgrade).title());
                line.detail().append('x').append(copies);
            }
        }
    }
}
