package dev.rowlock.sim;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandList;
import dev.rowlock.sim.input.CommandSet;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game. The same setup and the same rows give the same state, bit for bit, on every
 * platform. It belongs to one thread, and applying a row allocates nothing.
 *
 * <p>The exception is a row or a restore that changes the content by a {@linkplain #patchCommand patch}. The game is
 * then defined again and the state moved over, so {@link #world}, {@link #state}, {@link #roster}, {@link #events} and
 * the rest return new objects. Whatever was made from a world must be made again once {@link #world} is another.
 *
 * @param <W> the game's world
 */
public final class Simulation<W> {
    /** Events past this number in one row are dropped and counted. */
    public static final int MAX_EVENTS_PER_ROW = 4096;

    /** The furthest that a drawn world runs ahead of the confirmed one. What happened longer ago is certain. */
    public static final int MAX_PREDICTED_MS = 600;

    private static final int MIN_TICK_RATE = 5;
    private static final int MAX_TICK_RATE = 240;

    private final Game<W> game;
    private final Setup setup;
    private Definition<W> definition;
    private Rules rules;
    private StepObserver[] observers = {};
    private long checksum;
    private @Nullable Hold hold;

    /**
     * Defines the rules and stands at tick 0, with no pilots.
     *
     * @throws IllegalArgumentException if the setup's options are not the game's
     * @throws dev.rowlock.sim.content.ContentException if the game refuses the content
     */
    public Simulation(Game<W> game, Setup setup) {
        this(game, setup, Helper.NONE);
    }

    /** The same, with a second thread for the rules' tools. It changes no result. */
    public Simulation(Game<W> game, Setup setup, Helper helper) {
        requireLimits(game);
        setup.requireOptionsOf(game);
        this.game = game;
        this.setup = setup;
        definition = new Definition<>(game, setup, helper);
        rules = definition.rules;
        hold = neededHold();
        checksum = state().checksum();
    }

    /** Applies a row's commands, runs the systems if it is a tick row, and hashes the state. */
    public void apply(Row row) {
        predict(row);
        checksum = state().extendChain();
    }

    /** Applies a row without hashing, for a world that is only drawn. {@link #checksum} and the chain fall behind. */
    public void predict(Row row) {
        for (StepObserver observer : observers) {
            observer.beforeRow(row);
        }
        boolean wasHolding = isHolding();
        rules.events.restartAt(row.isTick() ? tick() + 1 : tick());
        applyCommands(row.commands());
        if (row.isTick()) {
            takeInputs(row);
            rules.match.tick[0]++;
        }
        finishStep(0);
        Runnable[] systems = definition.systems;
        for (int i = 0; row.isTick() && i < systems.length; i++) {
            systems[i].run();
            finishStep(1 + i);
        }
        if (wasHolding && !isPaused() && neededHold() == null) {
            rules.hooks.resumed.run();
        }
        finishStep(1 + systems.length);
        followPatch();
        hold = neededHold();
    }

    /** Whether this simulation, having just applied the row, matches any checksum and chain that it carries. */
    public boolean agreesWith(Row row) {
        return !row.hasChecksum() || (row.checksum() == checksum && row.chain() == state().chain());
    }

    /** Continues from a snapshot of any simulation with the same rules and setup, exactly as that one would. */
    public void restore(Snapshot snapshot) {
        state().restore(snapshot);
        followPatch();
        rules.events.restartAt(tick());
        hold = neededHold();
        checksum = state().checksum();
    }

    /** Continues from where another simulation with the same rules and setup stands. It costs one copy of the state. */
    public void copyFrom(Simulation<W> other) {
        state().restore(other.state());
        followPatch();
        rules.events.restartAt(tick());
        hold = neededHold();
        checksum = other.checksum;
    }

    /** What {@link Game#define} returned. Read it between rows, and never write to it. */
    public W world() {
        return definition.world;
    }

    /** The number of tick rows applied. */
    public int tick() {
        return rules.tick();
    }

    /** The state's checksum as of the last row or restore. */
    public long checksum() {
        return checksum;
    }

    /** The events of the last row. */
    public Events events() {
        return rules.events;
    }

    /** Whether time stands still, for a pause or a hold, so that the next row should be a hold row. */
    public boolean isHolding() {
        return isPaused() || hold != null;
    }

    /** Whether a pilot has paused the match. */
    public boolean isPaused() {
        return rules.match.paused[0] != 0;
    }

    /** The hold that the rules ask for, if any. */
    public @Nullable Hold hold() {
        return hold;
    }

    /** The game being run. */
    public Game<W> game() {
        return game;
    }

    /** The seed, options and content that this run started from. */
    public Setup setup() {
        return setup;
    }

    /** What another build must share to run this match. */
    public RulesIdentity identity() {
        return definition.identity;
    }

    /** All that the run remembers. */
    public State state() {
        return rules.state();
    }

    /** Who is playing. */
    public Roster roster() {
        return rules.roster();
    }

    /** The game's controls. */
    public InputLayout input() {
        return rules.input();
    }

    /** Every declared command, the library's first. */
    public CommandSet commands() {
        return rules.commands;
    }

    /** The commands that the game itself declared, in order. */
    public List<CommandType> gameCommands() {
        return List.copyOf(rules.gameCommands);
    }

    /** The kinds of event that the game declared, in order. */
    public List<EventType> eventTypes() {
        return List.copyOf(rules.eventTypes);
    }

    /** The library's own commands: join, leave, pause and resume. */
    public MatchCommands matchCommands() {
        return rules.matchCommands;
    }

    /** What the host can change while the match runs, with the values now. */
    public Tunables tunables() {
        return rules.tunables;
    }

    /** The content in force: the setup's, with any patch. */
    public Content content() {
        return rules.content();
    }

    /**
     * A new host command that puts other content in force from the row after its own. Values may differ, but not
     * files, keys, the length of a list or anything that the game declares.
     *
     * @throws dev.rowlock.sim.content.ContentException with a sentence for the user if more differs, or if the game
     *     refuses the content
     */
    public Command patchCommand(Content content) {
        return definition.patchTo(content);
    }

    /** The steps of a row, in order: {@code (commands)}, each system by its name, then {@code (end of row)}. */
    public List<String> stepNames() {
        var names = new ArrayList<>(rules.systems.keySet());
        names.add(0, "(commands)");
        names.add("(end of row)");
        return List.copyOf(names);
    }

    /** Adds an observer of every step from now on. Without one, steps cost nothing extra. */
    public void observe(StepObserver observer) {
        observers = Arrays.copyOf(observers, observers.length + 1);
        observers[observers.length - 1] = observer;
    }

    private void finishStep(int step) {
        for (StepObserver observer : observers) {
            observer.afterStep(step);
        }
    }

    private void applyCommands(CommandList commands) {
        Roster roster = roster();
        for (int i = 0; i < commands.size(); i++) {
            int sender = commands.sender(i);
            if (sender == Command.HOST) {
                rules.commands.apply(commands, i);
            } else if (roster.isPresent(sender)) {
                roster.lastCommand[sender]++;
                roster.refusedCommands[sender] += rules.commands.apply(commands, i) ? 0 : 1;
            }
        }
    }

    private void takeInputs(Row row) {
        Roster roster = roster();
        long presses = input().pressMask();
        long declared = presses | input().heldMask();
        for (int pilot = 0; pilot < Row.MAX_PILOTS; pilot++) {
            long input = roster.isPresent(pilot) ? row.input(pilot) & declared : 0;
            roster.input[pilot] = input;
            roster.lastPress[pilot] += (input & presses) == 0 ? 0 : 1;
        }
    }

    private @Nullable Hold neededHold() {
        for (int i = 0; i < rules.holds.size(); i++) {
            if (rules.holds.get(i).isNeeded().getAsBoolean()) {
                return rules.holds.get(i);
            }
        }
        return null;
    }

    /** Moves to the rules that the state's patch calls for, if they are others, and takes the row's events along. */
    private void followPatch() {
        Definition<W> current = definition.current();
        if (current != definition) {
            Events earlier = rules.events;
            definition = current;
            rules = current.rules;
            for (int i = 0; i < earlier.size(); i++) {
                rules.events.addAs(rules.events.counterpart(earlier.type(i)), earlier, i);
            }
        }
    }

    private static void requireLimits(Game<?> game) {
        if (game.tickRate() < MIN_TICK_RATE || game.tickRate() > MAX_TICK_RATE) {
            throw new IllegalArgumentException("The tick rate must be from " + MIN_TICK_RATE + " to " + MAX_TICK_RATE
                    + ", not " + game.tickRate());
        }
        if (game.maxPilots() < 1 || game.maxPilots() > Row.MAX_PILOTS) {
            throw new IllegalArgumentException(
                    "A game has 1 to " + Row.MAX_PILOTS + " pilots, not " + game.maxPilots());
        }
    }
}
