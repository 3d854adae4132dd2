package dev.rowlock.cli.characters;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.Frames;
import dev.rowlock.cli.LedgerGame;
import dev.rowlock.cli.characters.Characters.Cast;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import dev.rowlock.sim.profile.Shelf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharactersTest {
    private static final LedgerGame GAME = new LedgerGame();
    private static final Setup SETUP = Setup.of(GAME, 1);
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final LinkConditions LOSSY =
            LinkConditions.PERFECT.withDelay(Duration.ofMillis(40)).withLoss(0.05);

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<Machine> machines = new ArrayList<>();

    @TempDir
    Path data;

    @AfterEach
    void closeAll() {
        machines.forEach(Machine::close);
    }

    @Test
    void aFirstTimePlayerGetsACharacterAndHasItAgainNextTime() {
        Machine first = playing("Vega", solo(""));
        until(() -> first.coins() > 45);
        first.close();
        assertEquals(first.coins(), savedCoins("Vega"));

        Machine second = playing("Vega", solo(""));

        assertTrue(second.coins() > first.coins());
    }

    @Test
    void couchPilotsAndOtherCopiesEachGetTheirOwn() {
        Machine couch = solo("Ann", "Bo");
        until(() -> couch.playing(0).equals("Ann") && couch.playing(1).equals("Bo"));
        playing("Vega", solo("Ann"));
        couch.close();

        Machine swapped = solo("Bo", "Ann");

        until(() -> swapped.playing(0).equals("Bo") && swapped.playing(1).equals("Ann"));
    }

    @Test
    void fiveLiveAtMostAndADeathMakesRoomButKeepsTheRecord() {
        Machine machine = playing("Ann", solo("Ann"));
        for (String name : List.of("Vega", "Rigel", "Altair", "Mira")) {
            machine.shelf().create();
            playing(name, machine);
        }
        machine.shelf().create();
        until(() -> machine.hasSaid("You have 5 living characters"));

        int earned = machine.coins();
        machine.intent().press(machine.match.world().die);
        playing("Deneb", machine);
        machine.shelf().choose("Mira");

        until(() -> machine.hasSaid("Mira is retired for good"));
        assertEquals(earned, savedCoins("Mira"));
        assertEquals(
                List.of(true, true, true, true, true, false),
                machine.shelf().entries().stream().map(Shelf.Entry::isLiving).toList());
    }

    @Test
    void aSwapOverALossyLinkSavesTheLeaverToItsLastTickAndFreesIt() throws ProfileException {
        Machine host = host();
        Machine joiner = playing("Bo", join("Bo"));
        Profile profile = host.match.world().profile;
        Sheet departed = profile.newSheet();

        joiner.shelf().create();
        playing("Vega", joiner);
        assertTrue(profile.captureDeparted(1, departed));
        Object earned = Objects.requireNonNull(
                ProfileDocument.newborn(1).with(departed).parts().get("coins"));

        until(() -> earned.equals((long) savedCoins("Bo")) && !joiner.shelf().isChanging());
        joiner.shelf().choose("Bo");
        assertTrue(playing("Bo", joiner).coins() >= (long) earned);
        assertEquals(List.of(), joiner.match.desyncs());
    }

    @Test
    void aReturningPlayerGetsThePilotThatTheMatchHoldsAndGoesOnSavingIt() {
        Machine host = host();
        Machine joiner = playing("Bo", join("Bo"));
        leave(joiner, host);
        int held = host.match.world().coins[1];

        Machine back = playing("Bo", open(new Cast(List.of("Bo"), "Other", true, false), joining()));

        assertTrue(back.coins() >= held);
        until(() -> savedCoins("Bo") > held);
        assertFalse(Files.exists(file("Other")));
    }

    @Test
    void anOldMatchDoesNotUndoWhatACharacterHasDoneSince() {
        Machine host = host();
        leave(playing("Bo", join("Bo")), host);
        Machine alone = playing("Bo", solo("Bo"));
        alone.close();

        Machine back = join("Bo");
        until(() -> back.hasSaid("it is not being saved"));
        network.runFor(Duration.ofSeconds(2));
        back.close();

        assertEquals(alone.coins(), savedCoins("Bo"));
    }

    @Test
    void aDeathThatThePlayerDidNotStayToSeeIsRecordedOnTheirReturn() {
        Machine host = host();
        Machine joiner = playing("Bo", join("Bo"));
        joiner.intent().press(joiner.match.world().die);
        until(() -> !host.match.world().profile.isCharacter(1));
        leave(joiner, host);
        assertFalse(saved("Bo").document().isRetired());

        playing("Vega", join("Bo"));

        assertTrue(saved("Bo").document().isRetired());
    }

    @Test
    void aJoinerThatIsOutOfStepSavesNothingOfIt() {
        host();
        Machine joiner = playing("Bo", join("Bo"));
        joiner.match.world().coins[1] += 500_000;

        int before = savedCoins("Bo");
        until(() -> {
            assertTrue(savedCoins("Bo") < 500_000);
            return !joiner.match.desyncs().isEmpty() && savedCoins("Bo") > before + 60;
        });
    }

    @Test
    void aDamagedSaveIsReportedAndNeverOverwritten() throws IOException {
        Files.createDirectories(file("Ann").getParent());
        Files.writeString(file("Ann"), "");

        Machine machine = playing("Vega", solo("Ann"));
        machine.close();

        assertTrue(machine.notices.get(machine.notices.size() - 1).contains("Ann.json is damaged"));
        assertEquals("", Files.readString(file("Ann")));
    }

    @Test
    void aFileThatIsChangedDuringPlayIsLeftAsItIs() throws IOException {
        Machine machine = playing("Ann", solo("Ann"));
        machine.intent().set(machine.match.world().rest, true);
        until(() -> machine.coins() == savedCoins("Ann"));
        Files.writeString(file("Ann"), "mine");

        machine.intent().release();
        until(() -> machine.hasSaid("was changed during play"));

        assertEquals("", machine.playing(0));
        machine.close();
        assertEquals("mine", Files.readString(file("Ann")));
    }

    @Test
    void aRefusedCharacterIsPassedOverForAnother() throws IOException {
        playing("Ann", solo("Ann")).close();
        Files.writeString(file("Ann"), Files.readString(file("Ann")).replaceFirst("\"coins\": \\d+", "\"coins\": -1"));

        Machine machine = playing("Vega", solo("Ann"));

        assertTrue(machine.hasSaid("Ann is refused, because its coins must be from 0 to 1000000"));
    }

    @Test
    void aCopyOfAFileCannotEnterBesideItsOriginal() throws IOException {
        playing("Ann", solo("Ann")).close();
        Files.copy(file("Ann"), file("Bo"));

        Machine couch = solo("Ann", "Bo");

        until(() -> couch.hasSaid("or a copy of it, is already in this match"));
    }

    @Test
    void thePreviousCopyIsKeptAndUnknownPartsStayInTheFile() throws IOException {
        playing("Ann", solo("Ann")).close();
        String pets = "\"pets\": [ {\"kind\": \"moth\", \"size\": 1.5, \"tame\": true} ],";
        Files.writeString(file("Ann"), Files.readString(file("Ann")).replace("\"parts\": {", "\"parts\": {" + pets));
        Object before = saved("Ann").document().parts().get("pets");

        Machine machine = playing("Ann", solo("Ann"));
        network.runFor(Duration.ofSeconds(1));
        machine.close();

        assertEquals(
                Objects.requireNonNull(before), saved("Ann").document().parts().get("pets"));
        assertTrue(savedCoins("previous/Ann") < savedCoins("Ann"));
    }

    @Test
    void aFailedSaveIsReportedOnceAndTriedAgain() throws IOException {
        Machine machine = failingToSave("Ann");
        machine.intent().set(machine.match.world().rest, true);
        network.runFor(Duration.ofSeconds(2));
        assertNotEquals(machine.coins(), savedCoins("Ann"));

        Files.delete(file("previous/Ann"));

        until(() -> machine.coins() == savedCoins("Ann"));
        assertEquals(
                1,
                machine.notices.stream().filter(n -> n.contains("Cannot keep")).count());
        machine.close();
        assertEquals(Optional.empty(), machine.characters.failure());
    }

    @Test
    void aMatchThatEndsWithACharacterUnsavedFails() throws IOException {
        Machine machine = failingToSave("Ann");

        machine.close();

        String sentence = machine.characters.failure().orElseThrow().sentence();
        assertTrue(sentence.startsWith("Cannot keep") && sentence.endsWith("Ann stands as last saved."), sentence);
    }

    @Test
    void savingAllocatesNothingOnTheGameThread() {
        var cast = new Cast(List.of("Ann"), "", true, false);
        var machine = new Machine(data, cast, config -> Match.solo(GAME, SETUP, config));
        machines.add(machine);
        long[] now = {0};
        until(() -> {
            machine.poll(now[0] += FRAME.toNanos());
            return machine.playing(0).equals("Ann");
        });
        int before = machine.coins();

        Frames.assertSomeRoundAllocatesNothing(() -> {
            for (int frame = 0; frame < 120; frame++) {
                machine.poll(now[0] += FRAME.toNanos());
                LockSupport.parkNanos(200_000);
            }
        });

        until(() -> savedCoins("Ann") > before + 60);
    }

    @Test
    void copiesThatStartTogetherMakeNoMoreThanFiveAndShareNone() {
        List<Machine> all = IntStream.range(0, 7).mapToObj(i -> solo("")).toList();

        until(() -> all.stream().allMatch(each -> !each.playing(0).isEmpty() || each.hasSaid("5 living")));

        List<String> names = all.stream().map(each -> each.playing(0)).sorted().toList();
        assertEquals(List.of("", "", "Altair", "Deneb", "Mira", "Rigel", "Vega"), names);
    }

    private Machine solo(String... names) {
        return open(new Cast(List.of(names), "", true, false), node -> config -> Match.solo(GAME, SETUP, config));
    }

    private Machine host() {
        Opener hosting = node -> config -> Match.host(GAME, SETUP, node.transport(), config.startWith(1));
        return playing("Ann", open(new Cast(List.of("Ann"), "", true, false), hosting));
    }

    private Machine join(String name) {
        return open(new Cast(List.of(name), "", true, false), joining());
    }

    /** Every joiner is the same player, and the host is the first machine. */
    private static Opener joining() {
        return node -> {
            node.setIdentity(77);
            node.setConditions(LOSSY);
            return config -> Match.join(GAME, node.transport(), "0", config);
        };
    }

    private Machine open(Cast cast, Opener opener) {
        SimulatedNode node = network.addNode(String.valueOf(machines.size()));
        var machine = new Machine(data, cast, opener.on(node));
        node.onFrame(machine::poll);
        machines.add(machine);
        return machine;
    }

    private Machine failingToSave(String name) throws IOException {
        Machine machine = playing(name, solo(name));
        machine.intent().set(machine.match.world().rest, true);
        until(() -> machine.coins() == savedCoins(name));
        Files.delete(file("previous/" + name));
        Files.createDirectory(file("previous/" + name));
        machine.intent().release();
        until(() -> machine.playing(0).isEmpty());
        return machine;
    }

    private void leave(Machine joiner, Machine host) {
        joiner.close();
        until(() -> host.match.simulation().roster().isAway(1));
    }

    private Machine playing(String name, Machine machine) {
        until(() -> machine.playing(0).equals(name));
        return machine;
    }

    /** The files are real, so simulated time must leave their thread some real time. */
    private void until(BooleanSupplier condition) {
        for (int frame = 0; !condition.getAsBoolean(); frame++) {
            assertTrue(
                    frame < 20_000,
                    () -> machines.stream().map(each -> each.notices).toList().toString());
            network.runFor(FRAME);
            LockSupport.parkNanos(500_000);
        }
    }

    private Path file(String name) {
        return data.resolve("characters/ledger/" + name + ".json");
    }

    private Saved saved(String name) {
        try {
            return Saved.parse(file(name), Files.readAllBytes(file(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int savedCoins(String name) {
        return saved(name).document().parts().get("coins") instanceof Long coins ? coins.intValue() : 0;
    }

    private interface Opener {
        Function<MatchConfig, Match<LedgerGame.World>> on(SimulatedNode node);
    }
}
