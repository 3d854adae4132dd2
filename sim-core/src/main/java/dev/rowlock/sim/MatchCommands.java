package dev.rowlock.sim;

import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandSet;
import dev.rowlock.sim.input.CommandType;
import java.util.function.IntConsumer;

/** The commands that every game has. A match issues them; a test can put them in rows itself. */
public final class MatchCommands {
    private final Join join;
    private final Leave leave;
    private final Command leaveCommand;
    private final Command pauseCommand;
    private final Command resumeCommand;

    MatchCommands(CommandSet commands, MatchTable match, Roster roster, int maxPilots, Hooks hooks) {
        join = new Join(roster, maxPilots, hooks);
        leave = new Leave(roster, maxPilots, hooks);
        var pause = new SetPaused("pause", CommandType.Sender.PILOT, match, 1);
        var resume = new SetPaused("resume", CommandType.Sender.HOST, match, 0);
        commands.declare(join);
        commands.declare(leave);
        commands.declare(pause);
        commands.declare(resume);
        leaveCommand = leave.newCommand();
        pauseCommand = pause.newCommand();
        resumeCommand = resume.newCommand();
    }

    /**
     * A new host command that seats a pilot, or brings one back if the identity is the one that left the
     * seat. The name is made plain and cut to {@link Roster#MAX_NAME_LENGTH}.
     */
    public Command join(int pilot, long identity, String name) {
        Command command = join.newCommand()
                .set(join.pilot, pilot)
                .set(join.identityHigh, (int) (identity >>> Integer.SIZE))
                .set(join.identityLow, (int) identity);
        PlainText.of(name).codePoints().limit(Roster.MAX_NAME_LENGTH).forEach(point -> command.add(join.name, point));
        return command;
    }

    /** The host command that marks a pilot away. The next call reuses it. */
    public Command leave(int pilot) {
        return leaveCommand.set(leave.pilot, pilot);
    }

    /** The command with which any pilot stops time. */
    public Command pause() {
        return pauseCommand;
    }

    /** The host command that ends a pause. */
    public Command resume() {
        return resumeCommand;
    }

    private static final class Join extends CommandType {
        final Field pilot;
        final Field identityHigh = integer("identityHigh", Integer.MIN_VALUE, Integer.MAX_VALUE);
        final Field identityLow = integer("identityLow", Integer.MIN_VALUE, Integer.MAX_VALUE);
        final ListField name = integers("name", Roster.MAX_NAME_LENGTH, 0, Character.MAX_CODE_POINT);
        private final Roster roster;
        private final Hooks hooks;

        Join(Roster roster, int maxPilots, Hooks hooks) {
            super("join", Sender.HOST);
            pilot = integer("pilot", 0, maxPilots - 1);
            this.roster = roster;
            this.hooks = hooks;
        }

        @Override
        protected boolean isValid(Command command) {
            for (int i = 0; i < command.size(name); i++) {
                if (!PlainText.isPlain(command.get(name, i))) {
                    return false;
                }
            }
            return !roster.isPresent(command.get(pilot));
        }

        @Override
        protected void apply(Command command) {
            int seat = command.get(pilot);
            long identity =
                    (long) command.get(identityHigh) << Integer.SIZE | Integer.toUnsignedLong(command.get(identityLow));
            boolean returning = roster.isAway(seat) && roster.identity[seat] == identity;
            roster.status[seat] = Roster.PRESENT;
            roster.identity[seat] = identity;
            roster.name.clear(seat);
            for (int i = 0; i < command.size(name); i++) {
                roster.name.add(seat, command.get(name, i));
            }
            IntConsumer hook = returning ? hooks.returned : hooks.joined;
            hook.accept(seat);
        }
    }

    private static final class Leave extends CommandType {
        final Field pilot;
        private final Roster roster;
        private final Hooks hooks;

        Leave(Roster roster, int maxPilots, Hooks hooks) {
            super("leave", Sender.HOST);
            pilot = integer("pilot", 0, maxPilots - 1);
            this.roster = roster;
            this.hooks = hooks;
        }

        @Override
        protected boolean isValid(Command command) {
            return roster.isPresent(command.get(pilot));
        }

        @Override
        protected void apply(Command command) {
            int seat = command.get(pilot);
            roster.status[seat] = Roster.AWAY;
            roster.input[seat] = 0;
            roster.era[seat]++;
            hooks.left.accept(seat);
        }
    }

    private static final class SetPaused extends CommandType {
        private final MatchTable match;
        private final int paused;

        SetPaused(String name, Sender sender, MatchTable match, int paused) {
            super(name, sender);
            this.match = match;
            this.paused = paused;
        }

        @Override
        protected void apply(Command command) {
            match.paused[0] = paused;
        }
    }
}
