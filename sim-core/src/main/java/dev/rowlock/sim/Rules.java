package dev.rowlock.sim;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.CommandSet;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.state.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * Where {@link Game#define} declares a game. Systems, command handlers, hooks and hold conditions are
 * simulation code: no floats, clocks, hash order, mutable statics or allocation, and nothing kept
 * from one tick to the next outside {@link #state}.
 */
public final class Rules {
    final MatchTable match;
    final MatchCommands matchCommands;
    final Tunables tunables;
    final CommandSet commands = new CommandSet();
    final Events events = new Events(Simulation.MAX_EVENTS_PER_ROW);
    final Hooks hooks = new Hooks();
    final Map<String, Runnable> systems = new LinkedHashMap<>();
    final List<CommandType> gameCommands = new ArrayList<>();
    final List<EventType> eventTypes = new ArrayList<>();
    final List<Hold> holds = new ArrayList<>();

    private final Setup setup;
    private final Helper helper;
    private final int tickRate;
    private final State state;
    private final Roster roster;
    private final InputLayout input;
    private boolean defined;

    Rules(Game<?> game, Setup setup, Helper helper) {
        this.helper = Objects.requireNonNull(helper, "helper");
        this.setup = setup;
        tickRate = game.tickRate();
        state = new State(setup.seed());
        match = new MatchTable(state);
        match.content[0] = setup.content().hash();
        roster = new Roster(state);
        tunables = new Tunables(state);
        input = new InputLayout(roster.input);
        matchCommands = new MatchCommands(commands, match, roster, game.maxPilots(), hooks);
    }

    /** Where tables, globals and random streams are declared. */
    public State state() {
        return state;
    }

    /** Where controls are declared. */
    public InputLayout input() {
        return input;
    }

    /** Who is playing. */
    public Roster roster() {
        return roster;
    }

    /** Whether a pilot has joined and not left. The {@link #roster} tells more. */
    public boolean isPresent(int pilot) {
        return roster.isPresent(pilot);
    }

    /** The match's content, with any patch. After a patch the game is defined again, and keeps only its state. */
    public Content content() {
        return setup.content();
    }

    /** The host's choice for one of {@link Game#options}. */
    public String option(String name) {
        String choice = setup.options().get(name);
        if (choice == null) {
            throw new IllegalArgumentException("The game declares no option " + name);
        }
        return choice;
    }

    /** The application's second thread, if it lent one, to pass to a tool such as {@code Separation}. */
    public Helper helper() {
        return helper;
    }

    /** Ticks in a second. */
    public int tickRate() {
        return tickRate;
    }

    /** The tick being run, counting from 1; between ticks, the last one run. */
    public int tick() {
        return match.tick[0];
    }

    /** Adds a step to every tick, after those already added. Profiles and desync reports show its name. */
    public void system(String name, Runnable system) {
        requireDefining();
        if (systems.putIfAbsent(name, system) != null) {
            throw new IllegalArgumentException("The system " + name + " is declared twice");
        }
    }

    /** Declares a kind of command, and returns it. */
    public <T extends CommandType> T command(T type) {
        requireDefining();
        commands.declare(type);
        gameCommands.add(type);
        return type;
    }

    /** Declares a switch that the host can flip while the match runs. */
    public Tunable tunable(String name, boolean initiallyOn) {
        requireDefining();
        return tunables.declare(name, Tunable.Kind.SWITCH, 0, 1, initiallyOn ? 1 : 0);
    }

    /** Declares an integer that the host can set while the match runs, from {@code min} to {@code max}. */
    public Tunable tunable(String name, int min, int max, int initial) {
        requireDefining();
        return tunables.declare(name, Tunable.Kind.INTEGER, min, max, initial);
    }

    /** Declares a Q16.16 number that the host can set while the match runs, from {@code min} to {@code max}. */
    public Tunable fixedTunable(String name, int min, int max, int initial) {
        requireDefining();
        return tunables.declare(name, Tunable.Kind.FIXED, min, max, initial);
    }

    /** Declares a kind of event. */
    public EventType event(String name) {
        requireDefining();
        EventType type = events.declare(name);
        eventTypes.add(type);
        return type;
    }

    /**
     * Stops time for as long as a condition on the state is true; commands still apply. After each
     * timeout the host issues {@code onTimeout}, a declared host command that should end the hold.
     */
    public void hold(String name, BooleanSupplier isNeeded, Duration timeout, CommandType onTimeout) {
        requireDefining();
        if (!commands.isHostCommand(onTimeout)) {
            throw new IllegalArgumentException("The hold " + name + " needs a host command from Rules.command");
        }
        holds.add(new Hold(name, isNeeded, timeout, onTimeout.newCommand()));
    }

    /** Runs when a new pilot takes a seat. The first pilots join just before tick 1. */
    public void onJoin(IntConsumer hook) {
        requireDefining();
        hooks.joined = hooks.joined.andThen(hook);
    }

    /** Runs when a pilot is marked away, whether they quit, crashed or lost the link. */
    public void onLeave(IntConsumer hook) {
        requireDefining();
        hooks.left = hooks.left.andThen(hook);
    }

    /** Runs when a pilot who was away takes their seat again. */
    public void onReturn(IntConsumer hook) {
        requireDefining();
        hooks.returned = hooks.returned.andThen(hook);
    }

    /** Runs when a hold or a pause ends. */
    public void onResume(Runnable hook) {
        requireDefining();
        Runnable earlier = hooks.resumed;
        hooks.resumed = () -> {
            earlier.run();
            hook.run();
        };
    }

    void endDefinition() {
        tunables.declareCommandIn(commands);
        defined = true;
    }

    private void requireDefining() {
        if (defined) {
            throw new IllegalStateException("Rules can be declared only during Game.define");
        }
    }
}
