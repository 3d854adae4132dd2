package dev.rowlock.cli.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.rerun.Place;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills in the page for a bug report. The template escapes every value, and the page runs and fetches nothing. */
final class HtmlReport {
    private static final int LISTED_DIFFERENCES = 200;

    private final Comparison comparison;
    private final Finding finding;

    private HtmlReport(Comparison comparison) {
        this.comparison = comparison;
        finding = comparison.finding;
    }

    static String of(Comparison comparison) {
        try (InputStream template = HtmlReport.class.getResourceAsStream("report.html")) {
            return Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .withFormatter(value -> PlainText.of(String.valueOf(value)))
                    .compile(new String(template.readAllBytes(), UTF_8))
                    .execute(new HtmlReport(comparison).page());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<String, Object> page() {
        ReplayHeader header = comparison.header;
        var page = new HashMap<String, Object>();
        page.put("kind", finding.kind.label());
        page.put("headline", finding.headline());
        page.put("title", finding.title());
        page.put("what", finding.what().orElse(""));
        page.put("left", Objects.requireNonNullElse(finding.left, ""));
        page.put("right", Objects.requireNonNullElse(finding.right, ""));
        page.put("leftName", comparison.left.name());
        page.put("rightName", comparison.right.name());
        page.put("facts", pairs(comparison.facts()));
        page.put("notes", finding.notes);
        page.put("commands", finding.publicCommands);
        page.put("hasCommands", !finding.commands.isEmpty());
        page.put("game", header.rules().gameId());
        page.put("setup", pairs(setupOf(header)));
        page.put("sides", List.of(column("left", comparison.left), column("right", comparison.right)));
        page.put("stateTick", finding.differencesTick);
        page.put("timeline", timeline());
        page.put("steps", steps());
        page.put("fields", fields());
        page.put("differencesTitle", finding.differences.size() > 1 ? comparison.differencesTitle() : "");
        page.put(
                "differences",
                finding.differences.stream()
                        .limit(LISTED_DIFFERENCES)
                        .map(Field::of)
                        .toList());
        page.put("inputs", inputs());
        Stream.of("timeline", "steps", "fields")
                .forEach(list ->
                        page.put(list + "Known", !((List<?>) Objects.requireNonNull(page.get(list))).isEmpty()));
        return page;
    }

    private SideColumn column(String hand, Side side) {
        var pictures = new ArrayList<String>();
        comparison.game.ifPresent(game -> side.state()
                .ifPresent(state -> LocalGame.attempt(
                        "Drawing a state",
                        finding,
                        () -> StatePicture.of(game.simulation(), state, marked())
                                .ifPresent(pictures::add))));
        String missing = side.state().isEmpty()
                ? "This side's state is not in the evidence."
                : "There is no presenter to draw it.";
        return new SideColumn(
                hand,
                side.name(),
                side.platform().isEmpty() ? "unknown" : side.platform(),
                side.build().toString(),
                String.join("", pictures),
                missing);
    }

    private Optional<Subject> marked() {
        return finding.table == null || finding.index == null
                ? Optional.empty()
                : Optional.of(new Subject(finding.table, finding.index));
    }

    private List<Stretch> timeline() {
        var stretches = new ArrayList<Stretch>();
        Integer agreed = finding.lastAgreedTick;
        if (agreed != null) {
            stretches.add(new Stretch("agreed", "In step", "up to tick " + agreed));
        }
        if (finding.kind == Finding.Kind.STATE || finding.kind == Finding.Kind.INPUT) {
            stretches.add(new Stretch(finding.isExact ? "parting" : "window", "They part", finding.when()));
            stretches.add(new Stretch("apart", "Out of step", "after tick " + finding.tick));
        }
        return stretches;
    }

    private List<Step> steps() {
        List<String> names = comparison.header.stepNames();
        return finding.system == null || !names.contains(finding.system)
                ? List.of()
                : names.stream()
                        .map(name -> new Step(name, name.equals(finding.system)))
                        .toList();
    }

    /** Every column of the row that the finding points at. */
    private List<Field> fields() {
        Optional<Subject> row = marked();
        if (row.isEmpty()
                || (comparison.left.state().isEmpty()
                        && comparison.right.state().isEmpty())) {
            return List.of();
        }
        return comparison.header.schema().columnNames().stream()
                .filter(name ->
                        name.table().equals(row.get().table()) && !name.column().startsWith("$"))
                .map(name -> field(name, row.get().row()))
                .toList();
    }

    // A difference can hold the value of a side whose state is missing.
    private Field field(ColumnName name, int row) {
        var place = new Place(name.table(), row, name.column());
        Optional<Difference> difference = finding.differences.stream()
                .filter(candidate -> Finding.placeOf(candidate).equals(place))
                .findFirst();
        return difference
                .map(found -> new Field(name.column(), found.left(), found.right(), true))
                .orElseGet(() -> new Field(
                        name.column(),
                        valueIn(comparison.left, name, row),
                        valueIn(comparison.right, name, row),
                        false));
    }

    private List<InputTable> inputs() {
        List<Side> sides = comparison.left.inputs().equals(comparison.right.inputs())
                ? List.of(comparison.left)
                : List.of(comparison.left, comparison.right);
        return sides.stream()
                .filter(side -> !side.inputs().isEmpty())
                .map(side -> inputTable(sides.size() == 1 ? "both sides" : side.name(), side.inputs()))
                .toList();
    }

    private InputTable inputTable(String owner, List<InputLog.Entry> entries) {
        List<Integer> pilots = IntStream.range(0, Row.MAX_PILOTS)
                .filter(pilot -> entries.stream()
                        .anyMatch(entry -> !entry.inputs().get(pilot).isEmpty()))
                .boxed()
                .toList();
        List<InputRow> rows = entries.stream()
                .map(entry -> new InputRow(
                        entry.tick() + (entry.isTick() ? "" : " (hold)"),
                        entry.tick() == finding.tick,
                        pilots.stream().map(entry.inputs()::get).toList(),
                        entry.commands()))
                .toList();
        return new InputTable(owner, pilots, rows);
    }

    private static String valueIn(Side side, ColumnName name, int row) {
        return side.state().map(state -> state.cell(name, row).value()).orElse("not stored");
    }

    private static Map<String, String> setupOf(ReplayHeader header) {
        var setup = new LinkedHashMap<String, String>();
        setup.put("Rules", header.rules().toString());
        setup.put("Seed", Long.toString(header.seed()));
        header.options().forEach((name, choice) -> setup.put("Option " + name, choice));
        setup.put("Content", Output.hex(header.contentHash()));
        return setup;
    }

    private static List<Pair> pairs(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> new Pair(entry.getKey(), entry.getValue()))
                .toList();
    }

    record Pair(String label, String value) {}

    record SideColumn(String hand, String name, String platform, String build, String picture, String missing) {}

    record Stretch(String style, String label, String ticks) {}

    record Step(String name, boolean isNamed) {}

    record Field(String name, String leftValue, String rightValue, boolean differs) {
        static Field of(Difference difference) {
            return new Field(Finding.placeOf(difference).toString(), difference.left(), difference.right(), true);
        }
    }

    record InputTable(String owner, List<Integer> pilots, List<InputRow> rows) {}

    record InputRow(String tick, boolean isNamed, List<String> controls, String sent) {}
}
