package dev.rowlock.jme;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Simulation;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses WINDOW = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.rowlock.jme");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.rowlock.(**)").should().beFreeOfCycles().check(WINDOW);
    }

    @Test
    void theWindowCannotReachStateOrAGame() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.rowlock.sim.state")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Simulation.class, Game.class)
                .check(WINDOW);
    }
}
