package dev.rowlock.golden;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ROWLOCK = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.rowlock");

    private static final DescribedPredicate<JavaClass> SIM_CORE = resideInAPackage("dev.rowlock.sim..");
    private static final DescribedPredicate<JavaClass> LIBRARY =
            SIM_CORE.or(resideInAnyPackage("dev.rowlock.net..", "dev.rowlock.golden.."));
    private static final DescribedPredicate<JavaClass> PLATFORM = resideInAnyPackage("java..", "org.jspecify..");

    // Whatever is not the library counts as a game, so a new game is held to the rules without being listed.
    private static final DescribedPredicate<JavaClass> GAMES =
            resideInAPackage("dev.rowlock..").and(not(LIBRARY));

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.rowlock.(**)").should().beFreeOfCycles().check(ROWLOCK);
    }

    @Test
    void noLibraryModuleKnowsAGame() {
        noClasses().that(LIBRARY).should().dependOnClassesThat(GAMES).check(ROWLOCK);
    }

    @Test
    void gamesUseOnlySimCore() {
        classes()
                .that(GAMES)
                .should()
                .onlyDependOnClassesThat(GAMES.or(SIM_CORE).or(PLATFORM))
                .check(ROWLOCK);
    }

    @Test
    void simCoreUsesNoOtherLibraryOutsideContentLoading() {
        classes()
                .that(SIM_CORE.and(not(resideInAPackage("dev.rowlock.sim.content"))))
                .should()
                .onlyDependOnClassesThat(SIM_CORE.or(PLATFORM))
                .check(ROWLOCK);
    }
}
