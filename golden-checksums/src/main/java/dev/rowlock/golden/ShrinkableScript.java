package dev.rowlock.golden;

import dev.rowlock.golden.Script.Act;
import dev.rowlock.golden.Script.Incident;
import dev.rowlock.golden.Script.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * Offers simpler scripts, the boldest cuts first. Every offer costs a whole match, so jqwik's own list shrinking,
 * which also tries reorderings and cannot join two acts, would run out of time.
 */
final class ShrinkableScript implements Shrinkable<Script> {
    private final Script script;

    ShrinkableScript(Script script) {
        this.script = script;
    }

    @Override
    public Script value() {
        return script;
    }

    @Override
    public Stream<Shrinkable<Script>> shrink() {
        return Stream.of(fewerActs(), plainerOpening(), eachAct(this::plainer), eachAct(this::shorter))
                .flatMap(Function.identity())
                .filter(simpler -> !simpler.equals(script))
                .distinct()
                .map(ShrinkableScript::new);
    }

    @Override
    public ShrinkingDistance distance() {
        long acts = script.acts().stream()
                .mapToLong(act -> act.rows()
                        + act.pilot()
                        + (act.style() == Style.IDLE ? 0 : 1)
                        + (act.incident() == Incident.NONE ? 0 : 1))
                .sum();
        return ShrinkingDistance.of(script.acts().size(), script.botRows(), script.pilots(), acts);
    }

    private Stream<Script> fewerActs() {
        int count = script.acts().size();
        return Stream.of(
                        lessThan(count).mapToObj(kept -> replacing(kept, count, List.of())),
                        eachAct(i -> Stream.of(replacing(i, i + 1, List.of()))),
                        IntStream.range(1, count).mapToObj(this::joinedToTheOneBefore))
                .flatMap(Function.identity());
    }

    private Script joinedToTheOneBefore(int index) {
        Act before = script.acts().get(index - 1);
        return replacing(
                index - 1,
                index + 1,
                List.of(before.withRows(before.rows() + script.acts().get(index).rows())));
    }

    private Stream<Script> plainerOpening() {
        return Stream.concat(
                lessThan(script.botRows())
                        .mapToObj(rows -> new Script(script.seed(), script.pilots(), rows, script.acts())),
                IntStream.range(1, script.pilots())
                        .mapToObj(pilots -> new Script(script.seed(), pilots, script.botRows(), script.acts())));
    }

    private Stream<Script> plainer(int index) {
        Act act = script.acts().get(index);
        return Stream.of(
                        new Act(act.pilot(), act.style(), Incident.NONE, act.rows()),
                        new Act(act.pilot(), Style.IDLE, act.incident(), act.rows()),
                        new Act(0, act.style(), act.incident(), act.rows()))
                .map(plainer -> replacing(index, index + 1, List.of(plainer)));
    }

    private Stream<Script> shorter(int index) {
        Act act = script.acts().get(index);
        return lessThan(act.rows())
                .filter(rows -> rows > 0)
                .mapToObj(rows -> replacing(index, index + 1, List.of(act.withRows(rows))));
    }

    private Stream<Script> eachAct(IntFunction<Stream<Script>> offers) {
        return IntStream.range(0, script.acts().size()).boxed().flatMap(offers::apply);
    }

    private Script replacing(int from, int to, List<Act> replacement) {
        var acts = new ArrayList<>(script.acts());
        acts.subList(from, to).clear();
        acts.addAll(from, replacement);
        return new Script(script.seed(), script.pilots(), script.botRows(), List.copyOf(acts));
    }

    /** Zero, half, three quarters and so on, up to one less. */
    private static IntStream lessThan(int value) {
        return IntStream.iterate(value, cut -> cut > 0, cut -> cut / 2).map(cut -> value - cut);
    }
}
