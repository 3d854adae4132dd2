package dev.rowlock.pong;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.type.DeclaredType;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
    private static final Path DOCS = Path.of("../../docs");
    private static final Path GAME = Path.of("src/main/java/dev/rowlock/pong");
    private static final Path PROJECT = DOCS.resolve("examples/pong");
    private static final List<String> GAME_FILES = List.of("Court.java", "Pong.java");

    @Test
    void everySnippetIsQuotedFromCompiledCode() throws IOException {
        assertQuoted(tutorial(), List.of(GAME, PROJECT));
    }

    @Test
    void soIsEverySnippetOfTheRendererGuide() throws IOException {
        assertQuoted(Files.readString(DOCS.resolve("own-renderer.md")), List.of(DOCS.resolve("examples/skirmish")));
    }

    @Test
    void aSnippetThatHasDriftedIsNoticed() throws IOException {
        assertFalse(new Snippet("Pong.java", "return \"ping\";").isQuotedFrom(List.of(GAME)));
    }

    @Test
    void theTutorialShowsEveryLineOfTheGame() throws IOException {
        for (String file : GAME_FILES) {
            var unshown = new ArrayList<>(Snippet.linesOf(Files.readString(GAME.resolve(file))));
            Snippet.allIn(tutorial()).stream()
                    .filter(snippet -> snippet.fileName().equals(file))
                    .flatMap(snippet -> Snippet.linesOf(snippet.code()).stream())
                    .forEach(unshown::remove);

            assertEquals(List.of(), unshown);
        }
    }

    @Test
    void rulesLookAndBotFitIn150LinesWithImportsAndBlanks() throws IOException {
        int lines = 0;
        for (String file : GAME_FILES) {
            lines += Files.readAllLines(GAME.resolve(file)).size();
        }

        assertTrue(lines <= 150, lines + " lines");
    }

    @Test
    void hostingAndJoiningEachTakeAtMostTenLines() throws IOException {
        List<Snippet> programs = Snippet.allIn(tutorial()).stream()
                .filter(snippet ->
                        snippet.code().contains("Match.host(") || snippet.code().contains("Match.join("))
                .toList();

        assertEquals(2, programs.size());
        for (Snippet program : programs) {
            assertTrue(program.code().lines().count() <= 10, program.code());
        }
    }

    @Test
    void whatComesBeforePlayingCompilesAndHasTenLibraryTypes(@TempDir Path folder) throws IOException {
        var sources = new LinkedHashSet<Path>();
        for (Snippet snippet : Snippet.allIn(tutorial().substring(0, tutorial().indexOf("## 4. Play")))) {
            if (snippet.fileName().endsWith(".java")) {
                Path source = folder.resolve(snippet.fileName());
                Files.writeString(source, snippet.code(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                sources.add(source);
            }
        }

        assertEquals(
                "[Axis, EventType, Fixed, FixedTable, Game, InputLayout, RandomStream, Rules, Sketch, State]",
                libraryTypesIn(sources).toString());
    }

    /** Counts the type of every name and expression, so a type that is met only in a chain of calls counts too. */
    private static Set<String> libraryTypesIn(Set<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var problems = new DiagnosticCollector<JavaFileObject>();
        try (var files = compiler.getStandardFileManager(null, null, null)) {
            var task = (JavacTask) compiler.getTask(
                    null, files, problems, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            var units = task.parse();
            task.analyze();
            assertEquals(List.of(), problems.getDiagnostics());
            var types = new TreeSet<String>();
            var scanner = new TreePathScanner<Void, Void>() {
                @Override
                public Void scan(Tree tree, Void unused) {
                    if (tree != null
                            && Trees.instance(task).getTypeMirror(new TreePath(getCurrentPath(), tree))
                                    instanceof DeclaredType type
                            && type.toString().startsWith("dev.rowlock.sim.")) {
                        types.add(type.asElement().getSimpleName().toString());
                    }
                    return super.scan(tree, null);
                }
            };
            units.forEach(unit -> scanner.scan(new TreePath(unit), null));
            return types;
        }
    }

    private static void assertQuoted(String page, List<Path> folders) throws IOException {
        List<Snippet> snippets = Snippet.allIn(page);
        assertFalse(snippets.isEmpty());
        for (Snippet snippet : snippets) {
            assertTrue(snippet.isQuotedFrom(folders), snippet.fileName() + " does not say\n" + snippet.code());
        }
    }

    private static String tutorial() throws IOException {
        return Files.readString(DOCS.resolve("tutorial.md"));
    }
}
