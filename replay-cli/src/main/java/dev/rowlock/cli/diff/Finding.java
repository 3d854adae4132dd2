package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.cli.rerun.Write;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.StateData;
import dev.rowlock.sim.state.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where two runs part. A comparison fills in as much as its evidence shows, and leaves the rest null. */
final class Finding {
    /** More differing values than this are neither watched nor counted. */
    static final int MAX_DIFFERENCES = 4096;

    final Kind kind;

    /** The first tick known to differ; for {@link Kind#SAME}, the last one compared. */
    final int tick;

    /** Whether the runs part at that very tick, and not at some time since the last agreed one. */
    boolean isExact;

    /** Whether the evidence is two saved states, which say nothing of the ticks before. */
    boolean isOfOneTick;

    @Nullable
    Integer lastAgreedTick;

    /** What differs when it is not state: a setting, or a pilot's input. */
    @Nullable
    String subject;

    @Nullable
    String table;

    @Nullable
    Integer index;

    @Nullable
    String column;

    @Nullable
    String left;

    @Nullable
    String right;

    @Nullable
    String system;

    @Nullable
    String source;

    @Nullable
    Cause cause;

    @Nullable
    Agreement agreesWith;

    /** The values known to differ at {@link #differencesTick}, likely causes first. */
    List<Difference> differences = List.of();

    int differencesTick;

    /** Whole sentences: what follows from the evidence, and what it cannot show. */
    final List<String> notes = new ArrayList<>();

    /** What to run, in order, to narrow the finding. The last note introduces them. */
    final List<String> commands = new ArrayList<>();

    /** The same without this machine's folders, for a page that others will see. */
    final List<String> publicCommands = new ArrayList<>();

    Finding(Kind kind, int tick) {
        this.kind = kind;
        this.tick = tick;
        differencesTick = tick;
    }

    static List<Difference> differencesBetween(StateData left, StateData right) {
        return left.diff(right).limit(MAX_DIFFERENCES).toList();
    }

    static Place placeOf(Difference difference) {
        return new Place(difference.table(), difference.index(), difference.column());
    }

    /** Takes the values that differ, and points at the first. */
    void setDifferences(List<Difference> ordered) {
        differences = ordered;
        ordered.stream().findFirst().ifPresent(first -> {
            setColumn(new ColumnName(first.table(), first.column()));
            index = first.index() == Table.NO_ROW ? null : first.index();
            setValues(first.left(), first.right());
        });
    }

    Set<Place> differingPlaces() {
        return differences.stream().map(Finding::placeOf).collect(Collectors.toSet());
    }

    void addCommand(String command) {
        commands.add(command);
        publicCommands.add(command);
    }

    void setColumn(ColumnName name) {
        table = name.table();
        column = name.column();
    }

    void setValues(String leftValue, String rightValue) {
        left = leftValue;
        right = rightValue;
    }

    void setWrite(Write write, Cause why, boolean mayNameLine) {
        system = write.step();
        source = mayNameLine ? write.source().orElse(null) : null;
        cause = why;
    }

    /** Such as {@code pilots[0].hp} or {@code the seed}. */
    Optional<String> what() {
        if (table == null) {
            return Optional.ofNullable(subject);
        }
        return Optional.of(table + (index == null ? "" : "[" + index + "]") + "." + column);
    }

    String when() {
        if (kind == Kind.SAME && !isOfOneTick) {
            return "up to tick " + tick;
        }
        if (isExact) {
            return "at tick " + tick;
        }
        return lastAgreedTick == null ? "by tick " + tick : "between ticks " + lastAgreedTick + " and " + tick;
    }

    String title() {
        return switch (kind) {
            case SAME -> "No difference " + when();
            case SETUP -> "Different setup";
            case INPUT, STATE -> "Different " + kind.label() + " " + when();
        };
    }

    /** The finding in one sentence. */
    String headline() {
        String values = left == null ? " differs" : " is " + left + " vs " + right;
        return title() + what().map(what -> ": " + what + values).orElse("") + ".";
    }

    enum Kind {
        SAME,
        SETUP,
        INPUT,
        STATE;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whose state this machine arrives at, from the last one that both held. */
    enum Agreement {
        LEFT,
        RIGHT,
        NEITHER;

        static Agreement of(boolean withLeft, boolean withRight) {
            if (withLeft) {
                return LEFT;
            }
            return withRight ? RIGHT : NEITHER;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
