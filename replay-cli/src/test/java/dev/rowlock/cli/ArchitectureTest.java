package dev.rowlock.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rowlock.cli.image.RenderCommand;
import dev.rowlock.cli.session.LiveMatch;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.State;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    // The games are most of the code, and the kit's own tests hold them to their rules. One class stands for them.
    private static final JavaClasses ROWLOCK = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .withImportOption(
                    location -> !location.contains("/dev/rowlock/dungeon/") || location.contains("/DungeonGame.class"))
            .importPackages("dev.rowlock");

    private static final DescribedPredicate<JavaClass> OURS = resideInAPackage("dev.rowlock..");
    private static final DescribedPredicate<JavaClass> TOOLS =
            resideInAnyPackage("dev.rowlock.cli..", "dev.rowlock.jme..");

    // Whatever else there is counts as a game, so a new game is held to the rule without being listed.
    private static final DescribedPredicate<JavaClass> GAMES = OURS.and(not(TOOLS))
            .and(not(resideInAnyPackage("dev.rowlock.sim..", "dev.rowlock.net..", "dev.rowlock.golden..")));

    // A column's schema and type hold no value. Events name their fields with them, and the window's title has events.
    private static final DescribedPredicate<JavaClass> STATE = resideInAnyPackage(
                    "dev.rowlock.sim.state..", "dev.rowlock.net..")
            .and(not(belongToAnyOf(ColumnSchema.class, ColumnType.class)))
            .or(belongToAnyOf(Simulation.class));

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.rowlock.(**)").should().beFreeOfCycles().check(ROWLOCK);
    }

    @Test
    void neitherTheCommandNorAFrontendKnowsAGame() {
        assertFalse(ROWLOCK.that(GAMES).isEmpty());
        noClasses().that(TOOLS).should().dependOnClassesThat(GAMES).check(ROWLOCK);
    }

    @Test
    void theCommandFindsTheWindowOnlyAtRunTime() {
        noClasses()
                .that(resideInAPackage("dev.rowlock.cli.."))
                .should()
                .dependOnClassesThat(resideInAnyPackage("dev.rowlock.jme..", "com.jme3.."))
                .check(ROWLOCK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.rowlock.cli.terminal..", "dev.rowlock.cli.image..", "dev.rowlock.jme.."})
    void noFrontendCanReachStateASimulationOrAMatch(String frontend) {
        // The render command is the pictures' application: it opens the replay, and hands the painters a scene.
        JavaClasses classes = ROWLOCK.that(resideInAPackage(frontend).and(not(belongToAnyOf(RenderCommand.class))));

        assertFalse(classes.isEmpty());
        assertEquals(List.of(), stateWithinReachOf(classes));
    }

    @Test
    void theSameSearchFindsStateBehindAMatch() {
        JavaClasses namingOnlyMatch = ROWLOCK.that(belongToAnyOf(LiveMatch.class));

        assertTrue(stateWithinReachOf(namingOnlyMatch).contains(State.class.getName()));
    }

    /** Follows what the classes name, and then whatever those hand out through their public members. */
    private static List<String> stateWithinReachOf(JavaClasses classes) {
        Set<JavaClass> reached = new HashSet<>();
        var unvisited = new ArrayDeque<JavaClass>();
        classes.forEach(start -> start.getDirectDependenciesFromSelf().stream()
                .map(Dependency::getTargetClass)
                .forEach(unvisited::add));
        while (!unvisited.isEmpty()) {
            JavaClass next = unvisited.remove().getBaseComponentType();
            if (OURS.test(next) && reached.add(next)) {
                handedOutBy(next).forEach(unvisited::add);
            }
        }
        return reached.stream().filter(STATE).map(JavaClass::getName).sorted().toList();
    }

    private static Stream<JavaClass> handedOutBy(JavaClass type) {
        return type.getAllMembers().stream()
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member instanceof JavaCodeUnit method
                        ? method.getReturnType().getAllInvolvedRawTypes().stream()
                        : member.getAllInvolvedRawTypes().stream());
    }
}
