package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.sim.input.Command;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CardTest {
    private final Sandbox game = new Sandbox(2);
    private final Hands hands = game.hands;

    @Test
    void theMatchHoldsUntilEveryPilotHasPickedTheirOwnCardInAnyOrder() {
        reachLevel(2);
        List<Integer> first = offered(0);
        List<Integer> second = offered(1);

        game.pick(1, hands.offer[1], 2);
        assertTrue(game.simulation.isHolding());
        assertEquals(first, offered(0));
        game.pick(0, hands.offer[0], 1);

        assertFalse(game.simulation.isHolding());
        assertEquals(first.get(1), hands.held.get(0, 0));
        assertEquals(second.get(2), hands.held.get(1, 0));
        assertEquals(2, game.count(game.world.arsenal().dealer.picked));
    }

    @Test
    void aPilotCannotSettleAnothersOfferOrPickWhenNoneIsOwed() {
        game.pick(0, hands.offer[0], 0);
        reachLevel(2);
        game.pick(0, hands.offer[1], 0);

        assertEquals(2, game.simulation.roster().refusedCommands(0));
        assertEquals(0, hands.held.size(0) + hands.held.size(1));
    }

    @Test
    void aRepeatedPickDoesNotSpendTheNextOneOwed() {
        reachLevel(3);
        int offer = hands.offer[0];

        game.pick(0, offer, 0);
        game.pick(0, offer, 0);

        assertEquals(1, hands.held.size(0));
        assertEquals(1, hands.picksOwed(0));
        assertTrue(hands.isChoosing(0));
    }

    @Test
    void aPickFromAnEarlierRunIsRefused() {
        reachLevel(2);
        int offer = hands.offer[0];
        timeOut();
        game.pilots.hp[0] = 0;
        game.pilots.hp[1] = 0;
        game.tickUntil(() -> game.world.survival().orElseThrow().run.number.get() == 2);
        reachLevel(2);

        game.pick(0, offer, 0);

        assertEquals(1, hands.picksOwed(0));
    }

    @Test
    void afterFifteenSecondsEveryPickStillOwedIsMadeAsTheBotWould() {
        reachLevel(4);
        int bestRating = offered(1).stream()
                .mapToInt(card -> hands.upgrades.get(card).botRating())
                .max()
                .orElseThrow();
        assertEquals(Duration.ofSeconds(15), game.simulation.hold().timeout());

        timeOut();

        assertFalse(game.simulation.isHolding());
        assertEquals(3, hands.held.size(0));
        assertEquals(3, hands.held.size(1));
        assertEquals(bestRating, hands.upgrades.get(hands.held.get(1, 0)).botRating());
    }

    @Test
    void aPilotCannotForceTheTimeout() {
        reachLevel(2);

        game.send(0, game.simulation.hold().onTimeout());

        assertEquals(1, hands.picksOwed(1));
    }

    @Test
    void aPilotWhoLeftHoldsNobodyAndFindsTheSameCardsOnReturn() {
        reachLevel(2);
        List<Integer> cards = offered(1);
        game.pick(0, hands.offer[0], 0);

        game.leave(1);
        assertFalse(game.simulation.isHolding());
        game.tick(60);
        game.join(1);

        assertTrue(game.simulation.isHolding());
        assertEquals(cards, offered(1));
    }

    @Test
    void anOfferIsThreeDifferentCardsAndNoneThatIsAtItsLimit() {
        game.give(0, "sniper", "glassCannon", "glassCannon");
        Set<String> seen = new TreeSet<>();
        for (int offer = 0; offer < 100; offer++) {
            game.pilots.level[0] = 5;
            hands.offered.clear(0);
            game.tick(1);
            assertEquals(3, Set.copyOf(offered(0)).size());
            offered(0).forEach(card -> seen.add(hands.upgrades.ids().get(card)));
        }

        Set<String> available = new TreeSet<>(hands.upgrades.ids());
        available.removeAll(Set.of("sniper", "glassCannon"));
        assertEquals(available, seen);
    }

    private void reachLevel(int level) {
        Arrays.fill(
                game.pilots.experience,
                0,
                2,
                game.pilots.spec.experienceForLevels().get(level - 2));
        game.kill(0, "drone", 20, 20);
    }

    private void timeOut() {
        game.send(Command.HOST, game.simulation.hold().onTimeout());
    }

    private List<Integer> offered(int pilot) {
        return IntStream.range(0, hands.offered.size(pilot))
                .mapToObj(card -> hands.offered.get(pilot, card))
                .toList();
    }
}
