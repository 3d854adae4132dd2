package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turkish has other letter cases, German a decimal comma, and Arabic other digits. */
class LocaleTest {
    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-SA-u-nu-arab"})
    void theMachinesLanguageChangesNoContentIdentityOrState(String language) {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            List<?> abroad = outcome();
            Locale.setDefault(Locale.ROOT);

            assertEquals(outcome(), abroad);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static List<?> outcome() {
        Content content = Content.fromBytes(BotPlay.BUILT_IN.toBytes());
        Simulation<World> simulation = new BotPlay(BotPlay.Place.FLOOR, content).play(30).simulation;
        return List.of(
                content.hash(),
                simulation.identity(),
                simulation.state().checksum(),
                simulation.state().dump());
    }
}
