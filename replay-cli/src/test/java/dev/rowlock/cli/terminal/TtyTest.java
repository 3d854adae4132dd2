package dev.rowlock.cli.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command in a process of its own, on a pseudo-terminal from util-linux's {@code script}. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class TtyTest {
    private static final String PLAY = "\"$JAVA\" --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED"
            + " -XX:TieredStopAtLevel=1 dev.rowlock.cli.Rowlock play --frontend terminal --mode survival --data-dir data";

    @TempDir
    Path folder;

    private Process process;

    @AfterEach
    void stop() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    @Test
    void theTerminalIsGivenBackAfterCtrlC() throws IOException, InterruptedException {
        expectTerminalGivenBack(false);
    }

    @Test
    @Tag("slow")
    void theTerminalIsGivenBackAfterASignal() throws IOException, InterruptedException {
        expectTerminalGivenBack(true);
    }

    private void expectTerminalGivenBack(boolean bySignal) throws IOException, InterruptedException {
        start("script", "-qefc", "stty -g >before; " + PLAY + " --json >json; stty -g >after", "/dev/null");
        while (!read("screen").contains("Wave")) {
            assertTrue(process.isAlive(), read("screen"));
            Thread.sleep(20);
        }
        assertFalse(read("screen").contains("The match has started."));

        if (bySignal) {
            process.descendants()
                    .filter(child -> child.info().command().orElse("").endsWith("java"))
                    .forEach(ProcessHandle::destroy);
        } else {
            process.getOutputStream().write(3);
            process.getOutputStream().flush();
        }
        process.waitFor();

        assertEquals(read("before"), read("after"));
        String last = read("screen").substring(read("screen").lastIndexOf("\033[?1003l"));
        assertTrue(
                last.matches("(?s)\\Q\033[?1003l\033[?1006l\033[?7h\033[0m\033[?25h\033[?1049l\\E[^\033]*"
                        + "The match has started[^\033]*"),
                last);
        assertTrue(read("json").matches("\\{.*\"ended\":\"quit\".*\"exitCode\":0}\n"), read("json"));
    }

    @Test
    @Tag("slow")
    void withNoTerminalItSaysSoInOneSentence() throws IOException, InterruptedException {
        start("setsid", "--wait", "sh", "-c", PLAY);

        assertEquals(2, process.waitFor());
        assertEquals(1, read("screen").lines().count(), read("screen"));
        assertTrue(read("screen").startsWith("There is no terminal"), read("screen"));
        assertFalse(Files.exists(folder.resolve("data")));
    }

    private void start(String... command) throws IOException {
        var builder = new ProcessBuilder(List.of(command))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("screen").toFile());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        builder.environment().putAll(Map.of("JAVA", java, "CLASSPATH", System.getProperty("java.class.path")));
        builder.environment().putAll(Map.of("TERM", "xterm", "SHELL", "/bin/sh"));
        process = builder.start();
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file), ISO_8859_1);
    }
}
