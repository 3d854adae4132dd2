package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The checkout's launcher, in a tree whose Java prints its arguments and whose Maven counts its runs. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It is a shell script")
class LauncherTest extends CommandTestBase {
    private static final String BIN = "replay-cli/src/main/dist/bin/";

    private Path root;

    @BeforeEach
    void makeTree() throws IOException {
        root = folder.resolve("a tree");
        for (String name : List.of("rowlock", BIN + "jvm.sh")) {
            write(name, Files.readString(Path.of("..", name)));
        }
        for (String name : List.of(
                "pom.xml",
                ".mvn",
                "replay-cli/pom.xml",
                "games/a/pom.xml",
                "games/a/src/main",
                "golden-checksums/runs")) {
            write(name, "");
        }
        write("mvnw", "echo >>builds; while [ -f hold ]; do sleep 0.05; done; : >replay-cli/target/rowlock.jar");
        Path java = write("bin/java", "#!/bin/sh\n[ $1 = -fullversion ] && echo 'full version \"17\"' || echo \"$@\"");
        assertTrue(java.toFile().setExecutable(true));
    }

    @Test
    void aLockThatAKilledLauncherLeftEmptyIsTakenOver() throws IOException {
        write("replay-cli/target/launcher.lock", "");

        launcher("", "info").finish().expect(0).expectToSay("Building");
    }

    @Test
    void aBuildWhoseLauncherIsKilledIsWaitedForAndNotRepeated() throws IOException {
        Path hold = write("hold", "");
        OwnProcess first = launcher("", "info");
        first.await("the build", () -> Files.exists(root.resolve("builds")));
        first.kill();
        Path probe = root.resolve("replay-cli/target/launcher.probe");
        Files.delete(probe);

        OwnProcess second = launcher("", "info");
        second.await("it to find the build stale", () -> Files.exists(probe));
        Files.delete(hold);

        second.finish().expect(0);
        assertEquals(1, Files.readAllLines(root.resolve("builds")).size());
    }

    @Test
    void theFlagsSuitTheWorkAndGiveWayToTheUsersCollector() throws IOException {
        String small = write("small.replay", "x").toString();

        assertTrue(argumentsOf("", "verify", small).contains("-XX:TieredStopAtLevel=1"));
        assertFalse(argumentsOf("", "verify", small, root.toString()).contains("-XX:TieredStopAtLevel=1"));
        assertTrue(argumentsOf("", "record").contains("-XX:+UseParallelGC"));
        assertFalse(argumentsOf("-XX:+UseSerialGC", "record").contains("-XX:+UseParallelGC"));
    }

    @Test
    void windowsGetsTheSameCompilerFlags() throws IOException {
        assertEquals(compilerFlagsIn("jvm.sh"), compilerFlagsIn("jvm.cmd"));
    }

    private static Set<String> compilerFlagsIn(String script) throws IOException {
        return Pattern.compile("-XX:\\w+=\\d+")
                .matcher(Files.readString(Path.of("..", BIN, script)))
                .results()
                .map(flag -> flag.group())
                .collect(Collectors.toSet());
    }

    private String argumentsOf(String options, String... args) throws IOException {
        return launcher(options, args).finish().expect(0).out();
    }

    private OwnProcess launcher(String options, String... args) throws IOException {
        var command = new ArrayList<>(List.of("sh", root.resolve("rowlock").toString()));
        command.addAll(List.of(args));
        return launch(
                Map.of(
                        "JAVA_HOME",
                        root.toString(),
                        "JAVA_OPTS",
                        options,
                        "JAVA_TOOL_OPTIONS",
                        "",
                        "JDK_JAVA_OPTIONS",
                        "",
                        "_JAVA_OPTIONS",
                        ""),
                command);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }
}
