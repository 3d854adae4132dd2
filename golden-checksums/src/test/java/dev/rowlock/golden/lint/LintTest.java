package dev.rowlock.golden.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.DungeonGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The sample games are a resource, compiled here, because the build's own checks would refuse them. */
class LintTest {
    private static final Pattern GAME = Pattern.compile("class (\\w+) extends Base \\{");

    @TempDir
    static Path folder;

    private static List<String> source;
    private static Path classes;
    private static Lint.Report report;

    @BeforeAll
    static void lintTheSamples() throws IOException {
        Path file = folder.resolve("Games.java");
        try (InputStream text = LintTest.class.getResourceAsStream("Games.java.txt")) {
            Files.copy(text, file);
        }
        source = Files.readAllLines(file);
        classes = folder.resolve("classes");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, file);
        Files.delete(classes.resolve("sample/Deleted.class"));
        report = Lint.check(classes);
    }

    @ParameterizedTest
    @EnumSource
    void aRuleReportsTheLinesThatBreakItAndNoOthers(Rule rule) {
        List<String> marked = IntStream.rangeClosed(1, source.size())
                .filter(line -> source.get(line - 1).endsWith("// " + rule.id()))
                .mapToObj(line -> "sample/Games.java:" + line)
                .toList();
        List<String> reported = report.violations().stream()
                .filter(violation -> violation.rule() == rule)
                .map(violation -> violation.file() + ":" + violation.line())
                .toList();

        assertFalse(marked.isEmpty(), "No sample breaks this rule");
        assertEquals(marked, reported);
    }

    @Test
    void everyGameInTheFolderIsCheckedTheSoundOnesIncluded() {
        Stream<String> declared =
                source.stream().map(GAME::matcher).filter(Matcher::matches).map(game -> "sample." + game.group(1));

        assertEquals(declared.sorted().toList(), report.games());
        assertTrue(report.games().contains("sample.OnlookersWithFloats"));
    }

    @Test
    void aFindingNamesTheFieldAndWhatToUseInstead() {
        int line = source.indexOf("            values[0]++; // undeclared-state") + 1;

        assertEquals(
                List.of("sample/Games.java:" + line + ": changes UndeclaredState.Cooldowns.waits, which no snapshot"
                        + " holds; declare it in a Table or Globals, or keep it in a @Derived field if it is scratch"
                        + " or a cache. [undeclared-state]"),
                report.violations().stream()
                        .filter(violation -> violation.line() == line)
                        .map(Violation::toString)
                        .toList());
    }

    @Test
    void aJarGivesTheSameReportAsItsFolder() throws IOException {
        Path jar = folder.resolve("my game.jar");
        tool("jar", "--create", "--file", jar, "-C", classes, ".");

        assertEquals(report, Lint.check(jar));
    }

    @Test
    void aDamagedClassIsNamed(@TempDir Path damaged) throws IOException {
        Files.writeString(damaged.resolve("Torn.class"), "not bytecode");

        String message =
                assertThrows(IOException.class, () -> Lint.check(damaged)).getMessage();

        assertTrue(message.startsWith("Torn.class is damaged"), message);
    }

    @Test
    @Tag("slow")
    void theDungeonPassesAndNotForWantOfLooking() {
        Lint.Report dungeon = Lint.check(new DungeonGame());

        assertEquals(List.of(), dungeon.violations());
        assertTrue(dungeon.tickMethods() > 150, dungeon::toString);
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words));
    }
}
