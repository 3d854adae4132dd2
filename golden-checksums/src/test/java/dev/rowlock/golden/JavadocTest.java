package dev.rowlock.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Doclint cannot demand comments without demanding a tag for every parameter too, so this does. */
class JavadocTest {
    /** A hundred keys, each of which is its name. */
    private static final String SELF_EXPLAINING_ENUM = "Key";

    @ParameterizedTest
    @ValueSource(strings = {"sim-core", "lockstep-net", "golden-checksums"})
    void everyPublicNameHasJavadoc(String module) throws IOException {
        assertEquals(List.of(), undocumentedIn(Path.of("..", module, "src/main/java")));
    }

    @Test
    void aMissingCommentIsFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Shown.java"), """
                /** Said. */
                public class Shown {
                    public int field;
                    /** Said. */
                    public void said() {}
                    protected void method() {}
                    void hidden() {}
                    public interface Nested { void implied(); }
                    @Override public String toString() { return ""; }
                }
                """);

        assertEquals(
                List.of("Shown.field", "Shown.method", "Shown.Nested", "Shown.Nested.implied"), undocumentedIn(folder));
    }

    private static List<String> undocumentedIn(Path sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (Stream<Path> paths = Files.walk(sources);
                StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            var units = files.getJavaFileObjectsFromPaths(
                    paths.filter(path -> path.toString().endsWith(".java")).toList());
            var task = (JavacTask) compiler.getTask(null, files, null, List.of("-proc:none"), null, units);
            var names = new ArrayList<String>();
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree type : unit.getTypeDecls()) {
                    collect(Trees.instance(task), new TreePath(new TreePath(unit), type), "", names);
                }
            }
            return names;
        }
    }

    private static void collect(Trees trees, TreePath path, String prefix, List<String> names) {
        Tree tree = path.getLeaf();
        String name;
        ModifiersTree modifiers;
        if (tree instanceof ClassTree type) {
            name = prefix + type.getSimpleName();
            modifiers = type.getModifiers();
        } else if (tree instanceof MethodTree method) {
            name = prefix + method.getName();
            modifiers = method.getModifiers();
        } else if (tree instanceof VariableTree field && !prefix.equals(SELF_EXPLAINING_ENUM + ".")) {
            name = prefix + field.getName();
            modifiers = field.getModifiers();
        } else {
            return;
        }
        if (!isVisible(modifiers, path.getParentPath().getLeaf()) || isOverride(modifiers)) {
            return;
        }
        if (trees.getDocComment(path) == null) {
            names.add(name);
        }
        if (tree instanceof ClassTree type) {
            type.getMembers().forEach(member -> collect(trees, new TreePath(path, member), name + ".", names));
        }
    }

    private static boolean isVisible(ModifiersTree modifiers, Tree owner) {
        boolean isPublicByDefault =
                owner.getKind() == Tree.Kind.INTERFACE || owner.getKind() == Tree.Kind.ANNOTATION_TYPE;
        return modifiers.getFlags().contains(Modifier.PUBLIC)
                || modifiers.getFlags().contains(Modifier.PROTECTED)
                || (isPublicByDefault && !modifiers.getFlags().contains(Modifier.PRIVATE));
    }

    private static boolean isOverride(ModifiersTree modifiers) {
        return modifiers.getAnnotations().stream()
                .anyMatch(
                        annotation -> annotation.getAnnotationType().toString().equals("Override"));
    }
}
